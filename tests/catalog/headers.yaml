# Headers as exports and hand-kept sheets write them, by what each means alone. Model-labelled.
revenue: >-
  Net Sales | Line Total | LineAmt | Ext Price | Ext. Amt | Total Price | Amount Payable | Order Amount Payable |
  Total (ex VAT) | Total incl. GST | Amount excluding tax | Total after discount | Sales Value (£) | NETWR | Takings |
  Item Subtotal | Invoice Amt | Net Invoice Value | Booking Total | Total Paid | Amount Paid | Total Billed | Sales $ |
  Purchase Amount (USD) | Weekly_Sales | Total Spent | Transaction Amt | Sale Total | Ticket Total | Check Amount |
  Contract Value | Opportunity Amount | Total Charges | Service Revenue | Subscription Amount | GMV | Nett Value |
  Row Total | Taxable Value | Net Payable | Sales (LCY) | Amount Charged | Montant HT | 商家实收金额 | 用户实付金额(元) |
  Amount Received | Line Net | Final Total | Total Line Amount | Turnover | Sales Amount (Net) | item_total | 订单应付金额 |
  买家实付金额 | 实收款 | 价税合计 | 成交金额 | 销售收入 | 合同金额 | 签约金额 | 不含税金额 | 含税金额 | 折后金额 | 优惠后金额 | 消费金额 |
  商品总价 | 营业额(元) | 销售额（万元） | 货款 | 小计 | 订单实付 | 结算金额 | 开票金额 | 销售总额 | 支付金额 | 实际销售额 | 应收合计 | 销货金额 |
  商品金额小计 | 订单总价 | 金额合计 | 主营业务收入 | 实销金额 | 出库金额 | 零售金额 | 总销售额 | 买家应付货款
gross_revenue: Gross Sales | Gross Amt | Gross Line Total | Amount before discount | 折前金额 | 优惠前金额
units: >-
  Qty | QTY_SOLD | Qty Invoiced | Qty Shipped | Quantity Ordered | Order Qty | No. of Units | Units Sold | Pcs | Cases |
  Items Sold | Number of Items | Item Count | No of pieces | Billed Quantity | Sales Volume | Quantity Purchased | FKIMG |
  Total Order Items | 支付件数 |
  Delivered Qty | Qty (kg) | Cartons | Bags Sold | Copies Sold | Seats | Total Qty Sold | Net Units | Anzahl | 份数 | 杯数 |
  台数 | 销售件数 | 购买数量 | 宝贝总数量 | 出库数量 | 发货数量 | 订货数量 | 成交件数 | 销量(台) | 数量（杯） | 商品件数 | 销售量 | 实销数量 | 出货量
price: >-
  Unit Price | unit_px | Price Each | Sell Price | Selling Price per Unit | Item Price | Net Unit Price | Price (ex VAT) |
  Sold Price | Final Price | Invoice Price | Rate | UPrice | Price per Case | Unit Selling Price | 单价 | 含税单价 | 成交单价 |
  销售价 | 售价(元) | 折后单价 | 实际售价 | 不含税单价 | 商品价格 | 卖价
list_price: MSRP | RRP | List Price | Regular Price | Original Price | Retail Price | Unit List Price | 吊牌价 | 零售价 | 原价 | 建议零售价 | 零售单价
cost: COGS | Cost of Sales | Total Cost | Ext Cost | Line Cost Amt | Cost Value | Purchase Cost | Landed Cost | 成本 | 销售成本 | 成本金额 | 总成本 | 进货成本 | 采购成本 | 成本合计 | 营业成本
unit_cost: >-
  Unit Cost | Cost per Item | Cost Each | Cost Price | Std Cost | Avg Unit Cost | Buying Price | Supplier Price |
  cost_px | Unit Purchase Cost | COGS per unit | Cost per Case | 进价 | 进货价 | 成本价 | 成本单价 | 单位成本 | 采购单价 | 采购价 | 单件成本 | 进货单价
profit: Gross Profit | GP | GP $ | Net Profit | Profit Amt | Order Profit Per Order | Margin Amount | Total Gross Profit | Margin Value | 毛利 | 毛利额 | 销售毛利 | 净利润 | 利润总额
margin: GM% | GP % | Margin % | Profit Margin | Net Margin % | Gross Margin Pct | 毛利率 | 利润率 | 销售毛利率
discount: Discount Amt | Disc | Line Discount | Total Discounts | Markdown | 优惠金额 | 折扣金额 | 让利 | 减免金额
discount_rate: Disc % | Discount Rate | discount_pct | 折扣率
freight: Shipping Cost | Shipping & Handling | Delivery Charge | Postage | Carriage | Total Shipping Fee | Freight Amt | 运费 | 配送费 | 买家应付邮费 | 物流费用
tax: VAT | GST Amount | Tax Amt | Item Tax | VAT Value | 税额 | 税金
target: Quota | Sales Target | Monthly Revenue Target | Tgt | Budget | 销售目标 | 目标金额 | 月度任务 | 业绩目标
order: >-
  Order # | rcpt_no | Receipt Number | Inv No. | SO Number | Txn ID | Trans # | Bill No | Doc No | DocNum | Booking Ref |
  Confirmation Number | Reservation ID | Sale ID | Work Order | Opp ID | Order Ref | VBELN | 订单号 | 小票号 | 单据编号 | 销售单号 |
  出库单号 | 交易流水号 | 合同编号 | 发票号码 | 账单号 | 工单号 | 送货单号 | 销货单号 | 收据号 | 订单ID | 流水单号
customer: >-
  Sell-to Customer No. | Kundenname |
  Cust No | Client | Account Name | Sold-To Party | Bill To Customer | Member ID | loyalty_card | Loyalty Card Number |
  Loyalty ID | Membership No | Guest Name | Buyer Username | Purchaser | User_ID | 客户名称 | 会员卡号 | 会员编号 | 买家会员名 | 购货单位 |
  买家昵称 | 顾客姓名 | 客户简称 | 下单人 | 用户ID | 买家账号 | 客户单位 | VIP卡号
product: >-
  Item | Item Desc | SKU | PLU | Menu Item | Part No | Article Number | Product Title | Material Description | ISBN | Lineitem name |
  Product/Service | 商品名称 | 品名 | 菜品名称 | 货品名称 | 存货名称 | 宝贝标题 | 物料编码 | 款号 | 书名 | 药品名称 | 商品条码 | 商品标题
rep: >-
  Salesperson | Sales Rep Name | Account Executive | Served By | Cashier | Opportunity Owner | Sales Advisor | Stylist | Agent |
  Assigned To | Staff Member | Sales Associate | 业务员 | 导购 | 销售经办人 | 开单人 | 经手人 | 店员 | 置业顾问 | 销售负责人 | 所属销售员
store: Branch | Outlet Name | Store # | Shop | Restaurant | Dealership | 门店名称 | 店名 | 所属门店 | 店铺 | 下单门店
category: Category | Item Group | Product Family | Product Class | Menu Category | Prod Cat | 商品类别 | 产品系列 | 菜品分类 | 品类 | 种类 | 产品类型
channel: Sales Channel | Platform | Distribution Channel | Order Channel | Sales Method | 销售渠道 | 销售平台 | 销售模式
ship_mode: Ship Mode | Shipping Method | Delivery Option | Fulfilment Type | Shipping Service | Delivery Type | Shipping Speed | 配送方式 | 运输方式 | 发货方式 | 送货方式 | 快递类型
payment: Payment Method | Tender Type | Pay Type | Mode of Payment | Paid By | Payment Channel | 支付方式 | 结算方式 | 支付渠道 | 付款类型
segment: Customer Type | Segment | Client Category | Membership Type | 客户类型 | 客户类别
"": >-
  Sales Last Year | Units in Stock | Refund Amount | Amount Due | Credit Limit | Tax Rate | Exchange Rate | Commission Amount |
  Marketing Cost | Labor Cost | Acquisition Cost | Loyalty Points | Tip Amount | Quantity Returned | Reorder Quantity |
  Forecast Revenue | Customer Lifetime Value | Average Order Value | Price Range | Card Number | Tracking Number | Total Weight |
  Shipping Days | Competitor Price | Gift Card Amount | Job Title | Sales Growth | Deposit Amount | Total Orders Count |
  Total Items Returned | Total Customers | Target Quantity | Cost Center | 退款金额 | 库存数量 | 客单价 | 提成金额 | 快递单号 |
  银行卡号 | 退货数量 | 会员积分 | 未收金额 | 税率 | 去年销售额 | 客户数 | 客户数量 | 库存金额 | 会员等级 | 采购金额
