# The keys are those of en.prose.yaml.
sentences:
  space: ""
  comma: "、"
  and: "{first} 和 {last}"
  needs_code: 这个问题需要生成代码，须配置你自己的模型和 Docker。请设置 ASKSALES_MODEL，然后运行 `asksales doctor`。
  doubt: 不确定这是不是你的意思。如果是，请选择它；否则请换个说法。

  nothing: 没有符合条件的数据。
  no_figure: "{metric}没有数值。"
  rows: "共有 {count} 行符合条件，详见表格。"
  one_row: 有 1 行符合条件。
  values: "共有 {count} 个：{items}。"
  one_value: "只有 1 个：{items}。"
  more: "另外 {count} 个"
  chart: 结果见图表。

  scope: "{period}{members}"
  members: "{x} 的 "
  period: "{x} "
  dates: "{x} 至 {y} "
  total: "{scope}{metric} 为 {value}。"
  total_count: "{scope}{metric} 为 {value}。"
  both: "{amount}，即 {growth}"
  rose: "较 {baseline}（{before}）增长 {change}。"
  fell: "较 {baseline}（{before}）下降 {change}。"
  flat: "与 {baseline} 持平。"
  above: "比 {baseline}（{before}）高 {change}。"
  below: "比 {baseline}（{before}）低 {change}。"
  previous: 上期
  year_before: 上年同期
  other_period: 对比期
  other_rows: 对比对象
  points: "{number} 个百分点"
  share: "占总体的 {share}。"
  share_of: "占总体（{total}）的 {share}。"

  highest: "{scope}{metric} 最高的是 {label}，为 {value}。"
  lowest: "{scope}{metric} 最低的是 {label}，为 {value}。"
  highest_count: "{scope}{metric} 最多的是 {label}，为 {value}。"
  lowest_count: "{scope}{metric} 最少的是 {label}，为 {value}。"
  highest_tie: "{scope}{metric} 并列最高的是 {label}，均为 {value}。"
  lowest_tie: "{scope}{metric} 并列最低的是 {label}，均为 {value}。"
  highest_nth: "{scope}{metric}排第 {rank} 的是 {label}，为 {value}。"
  lowest_nth: "{scope}{metric}倒数第 {rank} 的是 {label}，为 {value}。"
  next: "其次是 {items}。"
  item: "{label}（{value}）"
  each: "{metric}：{items}。"
  largest_rise: "其中 {label} 增长最多（{value}）。"
  largest_fall: "{label} 下降最多（{value}）。"
  only_fall: "其中 {label} 下降最多（{value}）。"

  trend: "{start} 的 {metric} 为 {first}，{end} 为 {last}。"
  extremes: "最高为 {high}，最低为 {low}。"
  month: "{year}年{month}"
  part: "{year}年{part}"
  year: "{year}年"

  whole_rose: "{metric} 从 {before} 增至 {value}，增长 {change}。"
  whole_fell: "{metric} 从 {before} 降至 {value}，下降 {change}。"
  whole_flat: "{metric} 持平，为 {value}。"
  drivers: "变化主要来自 {items}。"
  against: "{item} 的变化方向相反。"
  effects: "变化来自 {items}。"
  effect_price: 价格
  effect_volume: 销量
  effect_mix: 结构
  effect_new: 新增品项
  effect_lost: 停售品项
  effect_other: 其他
  attainment: "{metric} 目标完成率为 {share}：实际 {value}，目标 {target}。"
  met: "{count} 个中有 {met} 个达标。完成率最高的是 {high}，最低的是 {low}。"
  customers: "共有 {items}。"
  status_new: "{count} 个新客户"
  status_returning: "{count} 个老客户"
  status_lost: "{count} 个流失客户"
  namely: "从大到小依次是 {items}。"
  retention: "净留存率为 {net}，毛留存率为 {gross}。"
  concentration: "{all} 个 {member} 中，前 {count} 个贡献了 {share} 的 {metric}。"
  largest: "排在前面的是 {items}。"

  change: "{x}变化"
  growth: "{x}增长率"
  sum: "{x}合计"
  avg: "平均{x}"
  median: "{x}中位数"
  min: "{x}最小值"
  max: "{x}最大值"
  stddev: "{x}标准差"
  count: "{x}数"
  rows(): 行数
  corr: "{x}与{y}的相关系数"
  slope: "{x}对{y}的斜率"
  date: "{x}"
  days: "{x}到{y}的天数"
  /: "{x} / {y}"
  per: "每{y}的{x}"

words:
  up: [增长, 上升, 上涨, 增加, 提高, 提升, 回升, 增至, 升至, 涨, 增幅]
  down: [下降, 下滑, 下跌, 减少, 降低, 回落, 萎缩, 降至, 跌, 降幅, 负增长]
  above: [高于, 超过, 多于, 大于, 领先于]
  below: [低于, 少于, 小于, 落后于, 不及]
  top: [最高, 最多, 最大, 最好, 最佳, 领先, 居首, 榜首, 排名第一, 位居第一]
  bottom: [最低, 最少, 最小, 最差, 垫底]
  change: [增长率, 变化]
  from: [从, 由]
  by: [了]
  to: [至, 到]
  is: [为, 是]
  total: [合计, 总计, 总体, 整体, 总共, 一共]
  neutral: [涨跌]
  untraceable: [翻倍, 翻番, 翻了, 减半, 百分之, 倍, 持平, 不是]
  clause: [和, 而, 但, 其次, 相比, 对比]
  percent: [个百分点]
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]

metrics:
  revenue: [销售额, 营收, 收入, 营业额]
  profit: [利润, 毛利]
  cost: [成本]
  margin: [利润率, 毛利率]
  units: [销量]
  orders: [订单数]

scales: {千: 1.0e+3, 万: 1.0e+4, 百万: 1.0e+6, 千万: 1.0e+7, 亿: 1.0e+8}
