# The terminal's words in Chinese; en.terminal.yaml explains the parts.
endings:
  before: 对比期{}
  change: "{}变化"
  change_pct: "{}变化率"
  share: "{}占比"
  total: "{}合计"
  contribution: "{}贡献"
  retained: 留存{}
  from_others: 其他客户{}
headings:
  day: 日期
  week: 周
  month: 月份
  quarter: 季度
  half: 半年
  year: 年份
  metric: 指标
  value: 本期
  before: 对比期
  change: 变化
  change_pct: 变化率
  effect: 因素
  share_of_change: 变化占比
  cumulative_share: 累计占比
  attainment: 完成率
  over_target: 超出目标
  net_retention: 净留存率
  gross_retention: 毛留存率
  new_customers: 新客户
  returning_customers: 老客户
  lost_customers: 流失客户
  What drove the change: 变化原因
  Price, volume and mix: 价格、销量与结构
  Attainment: 目标完成情况
  Customers: 客户
  Retention: 留存
  Largest customers: 最大的客户
examples:
  last_year: 去年
  last_quarter: 上季度
  year: "{}年"
  ranking: "{period}{metric}前五的{name}"
  share: "{period}各{name}的{metric}占比"
  trend: "{period}每月的{metric}"
  why: "{period}{metric}为什么变化？"
