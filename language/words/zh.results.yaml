# Readings, notes and refusals in Chinese. The first entry that fits is used; translate.py lists the slots.
words:
  and: 、
  or: " 或 "
  nor: 、
  day: 日
  week: 周
  month: 月
  quarter: 季度
  half: 半年
  year: 年
  rows: 行数
  attainment: 目标完成情况

names:
  "average {name}": "平均{name}"
  "fiscal {name}": "{name}（按财年）"
  "avg({name})": "平均{name}"
  "{name}": "{name}"

readings:  # the parts between the dots
  "{date} to {date2}": "{date} 至 {date2}"
  "{date}": "{date}"
  "from {date}": "{date} 起"
  "up to {date}": "截至 {date}"
  all dates: 全部日期
  "the first {name}": "第一期（{name}）"
  "the last {name}": "最后一期（{name}）"
  "{span} against {span2}": "{span}，对比 {span2}"
  "{name} {span} against {span2}": "{name} {span}，对比 {span2}"
  "each against the {name} before": "逐{name}环比"
  each against a year before: 逐期同比
  "generated code on [{reading}] and [{reading2}]": "生成的代码，基于 [{reading}] 和 [{reading2}]"
  "generated code on [{reading}]": "生成的代码，基于 [{reading}]"
  share of total: 占总体的比例
  "share within each {names}": "在各{names}内的占比"
  "share of {part} in the whole": "{part} 占总体的比例"
  "where {part}": "其中 {part}"
  "{part} (default)": "{part}（默认）"
  "{name} among [{parts}]": "{name}属于 [{parts}]"
  "{name} not among [{parts}]": "{name}不属于 [{parts}]"
  those with sales: 有销售记录的
  "{name} against target": "{name}目标完成情况"
  "{name} = {values} against {name2} = {values2}": "{name} = {values}，对比 {name2} = {values2}"
  "{name} = {name2} × {name3}": "{name} = {name2} × {name3}"
  "{name} = {values}": "{name} = {values}"
  "{name} ≠ {values}": "{name} ≠ {values}"
  "{name} > {text}": "{name} > {text}"
  "{name} < {text}": "{name} < {text}"
  "{name} ≥ {text}": "{name} ≥ {text}"
  "{name} ≤ {text}": "{name} ≤ {text}"
  "{name} is neither {values}": "{name}不含 {values}"
  "{name} between {n} and {n2}": "{name}在 {n} 与 {n2} 之间"
  "{name} is blank": "{name}为空"
  "{name} is not blank": "{name}不为空"
  "{name} contains no {values}": "{name}不包含 {values}"
  "{name} contains {values}": "{name}包含 {values}"
  "{name} starts with {values}": "{name}以 {values} 开头"
  "{part} in each {names}": "每个{names}内：{part}"
  "top {n}": "前 {n} 名"
  "top {n} by {name}": "按{name}取前 {n} 名"
  "bottom {n}": "后 {n} 名"
  "bottom {n} by {name}": "按{name}取后 {n} 名"
  "first {n}": "最前 {n} 个"
  "last {n}": "最后 {n} 个"
  "number {n} from the top": "第 {n} 名"
  "number {n} from the bottom": "倒数第 {n} 名"
  "number {n} to {n2} from the top": "第 {n} 至 {n2} 名"
  "all but the top {n}": "除去前 {n} 名"
  ascending: 升序
  descending: 降序
  "ascending by {name}": "按{name}升序"
  "descending by {name}": "按{name}降序"
  "{name} by {name2}, the fewest that make up {n}": "贡献 {n} {name}的最少{name2}"
  "{part} by {names}": "{part}，按{names}"
  "list of {names}": "{names}列表"
  "rows with {names}": "明细：{names}"
  "what drove the change in {name}": "{name}变化的原因"
  "price, volume and mix bridge of {name}": "{name}的价格、销量与结构分解"
  new, returning and lost customers: 新客户、老客户与流失客户
  new customers: 新客户
  returning customers: 老客户
  lost customers: 流失客户
  "net and gross retention of {name}": "{name}的净留存率与毛留存率"
  "review of {name}": "{name}回顾"
  "{name} {span}": "{name} {span}"
  "{names}": "{names}"

notes:
  No rows match.: 没有符合条件的数据。
  No group meets the conditions.: 没有分组符合条件。
  "There is a tie at the cut-off. Left out, with the same figure: {text}, and perhaps others.":
    "截止名次有并列。数值相同而未列出的有 {text}，可能还有其他。"
  "There is a tie at the cut-off: the next one ranks the same, and is left out.": 截止名次有并列：下一名数值相同，未列出。
  "Rows with no {name} are not ranked; together they would be number {n}.": "{name}为空的行不参与排名；合计可排第 {n} 名。"
  "{n} members of {name} are named {text}, and are counted together.": "有 {n} 个{name}同名为 {text}，已合并计算。"
  "The ranking of {name} gave {text} and {n} more.": "排名选出的{name}是 {text} 及另外 {n} 个。"
  "The ranking of {name} gave {text}.": "排名选出的{name}是 {text}。"
  "Some rows have no {name}, and add nothing to the figures that use it.": "部分行没有{name}，不计入用到它的数值。"
  "Together these make up {n} of {name}.": "合计占{name}的 {n}。"
  "Includes {text} of {name} from cancelled orders.": "其中已取消订单的{name}为 {text}。"
  Includes cancelled orders.: 包含已取消的订单。
  Amounts are in several currencies, which are never added together.: 金额涉及多种货币，不同货币不相加。
  "A {name} without sales is not counted.": "没有销售的{name}不计入。"
  "{name} counts in full in each group that it touches, so the rows may overlap.": "{name}在涉及的每个分组中全额计入，各行可能重叠。"
  "{name} counts only those with sales.": "{name} 只统计有销售记录的。"
  Generated Python code produced this result, in the sandbox. Read the code before you rely on it.:
    此结果由生成的 Python 代码在沙箱中算出，采用前请先阅读代码。

  "The period is incomplete, so like is compared with like: up to {date}, and to {date2}.":
    "期间尚不完整，因此按同口径比较：分别截至 {date} 和 {date2}。"
  "The last {name} is incomplete, so like is compared with like: up to {date}, and to {date2}.":
    "最后一期（{name}）尚不完整，因此按同口径比较：分别截至 {date} 和 {date2}。"
  A year before is 52 weeks before, so that weekdays match.: 上年同期取 52 周之前，以使星期对应。
  "The data starts on {date}, so {span} is only partly covered.": "数据始于 {date}，{span} 只覆盖了一部分。"
  "The data ends on {date}, so {span} is only partly covered.": "数据止于 {date}，{span} 只覆盖了一部分。"
  "The period holds only part of the first and the last {name}.": "第一期和最后一期（{name}）都不完整。"
  "The period holds only part of {span}.": "{span}不完整。"
  "The table {text} runs only from {date} to {date2}.": "表 {text} 只覆盖 {date} 至 {date2}。"

  No period was named, so this is the latest whole one in the data.: 未指定期间，取数据中最近的完整期间。
  "In all, {name} went from {text} to {text2}, a change of {text3}.": "{name}总体从 {text} 变为 {text2}，变化 {text3}。"
  The parts add up to the change; a member that is new or lost counts from or to 0.: 各部分之和等于总变化；新增或流失的成员从 0 算起或算到 0。
  "The parts add up to the change. Each is the effect of a member's own {name} and its weight.":
    "各部分之和等于总变化，每一部分是该成员自身{name}及其权重的影响。"
  "Tried {names}: one {name} moved furthest beyond the overall trend.": "已比较{names}：偏离总体趋势最大的是某个{name}。"
  ? "For items sold in both periods: price is the change in {name} per unit times the new units, volume is the change
    in all units at the old average price, and mix is the shift between items."
  : "对两期都有销售的品项：价格是单位{name}的变化乘以本期销量，销量是总销量的变化乘以上期均价，结构是品项之间的转移。"
  The data names no products, so any shift between them is part of price.: 数据中没有产品，产品之间的转移计入价格。
  Other is the change in items that have no price, since their units are 0 or fewer.: 其他是销量不大于 0、因而没有价格的品项的变化。
  "Overall attainment is {n}: all {name} over all targets, not an average of rows.": "总体完成率为 {n}：全部{name}除以全部目标，而非各行的平均。"
  "That includes {text} of {name} that has no target.": "其中没有目标的{name}为 {text}。"
  Nothing dates the targets against the sales, so all of each are taken.: 目标与销售没有可对应的日期，因此两者都取全部。
  No period was named, so this covers the dates that have both targets and sales.: 未指定期间，取目标和销售都有数据的日期。
  "The targets run from {date} to {date2}, so sales outside that are left out.": "目标覆盖 {date} 至 {date2}，此外的销售不计入。"
  "Sales so far are set against the whole target up to {date}, which is not prorated.": "迄今的销售对比截至 {date} 的完整目标，目标不按天折算。"
  ? "New: no earlier purchase of any kind in the data, which starts on {date}. Returning: any other buyer. Lost: bought
    in the period compared with, and nothing at all in this one."
  : "新客户：在数据（始于 {date}）中此前从未购买。老客户：其他有购买的客户。流失客户：对比期有购买而本期没有。"
  "A lost customer's {name} is that of the period compared with.": "流失客户的{name}取自对比期。"
  A customer may count in several groups.: 同一客户可能计入多个分组。
  ? "Net retention is the {name} now from the named customers who had some in the period compared with, over what they
    had then. Gross retention counts each of them up to their earlier amount."
  : "净留存率是对比期客户的本期{name}除以其对比期{name}。毛留存率中，每个客户最多按其对比期的金额计入。"
  "By {name}, the top {n} of {n2} make up {n3} of {name2}.": "{n2} 个{name}中，前 {n} 个贡献了 {n3} 的{name2}。"
  Members are ranked from the largest, up to and including the one that reaches the share.: 从大到小排列，直到达到该比例的那一个为止。
  "Against a year before, {name} is {n}.": "{name}同比 {n}。"
  "Each {name} that the period touches is taken whole.": "期间涉及的每个{name}都按整期计算。"
  "Left out, as the data does not allow it here: {names}.": "数据不支持，未列出：{names}。"
  "{text}: {part}": "{text}: {part}"

refusals:
  "The data ends on {date}, before the period asked for ({span}).": "数据止于 {date}，早于所问的期间（{span}）。"
  "The data starts on {date}, after the period asked for ({span}).": "数据始于 {date}，晚于所问的期间（{span}）。"
  The data has no date column, so nothing can be said of a period.: 数据中没有日期列，无法按期间回答。
  The data has no targets. Add a table or a sheet of them with another --data.: 数据中没有目标。请再用一个 --data 加入目标表。
  A price, volume and mix bridge needs quantities, and the data has none.: 价格、销量与结构分解需要数量，而数据中没有。
  The data does not say which customer made each purchase.: 数据没有记录每笔购买属于哪个客户。
  I only read the data, and cannot change it or act on it.: 我只能读取数据，不能修改数据或执行操作。
  The question can be read in more than one way.: 这个问题有不止一种理解。
  "I found nothing in the data for “{text}”.": "数据中找不到“{text}”。"
  "I found nothing in the data for “{text}”. The nearest values are {text2}.": "数据中找不到“{text}”。最接近的值是 {text2}。"
  "I found nothing in the data for “{text}”. I can answer without that.": "数据中找不到“{text}”。去掉它可以回答。"
  'I cannot tell what part "{text}" plays in the question.': "无法确定“{text}”在问题中的含义。"
  The question names nothing that is in the data.: 问题没有提到数据中的任何内容。
  "No rows match: {reading}.": "没有符合条件的数据：{reading}。"
