# What the headers of sales data say. Every entry is text: the file is read with no type conversion.

# A standard word (or several), and the ways in which headers write it. Plurals need no entry. Words that a header
# runs together are split by this list, and words that it writes apart are also tried joined.
words:
  # things
  order: 主订单 mainorder ord ordr so salesorder auftrag bestellung pedido commande 订单 销售订单 销售单 单据
  order id: 单号 订单号 流水号 单据号 销售单号 交易号
  order line: 子订单 suborder
  invoice: inv invoiced receipt rechnung factura facture billingdocument 发票 小票
  transaction: txn trans trx tran 交易
  deal: opportunity opp oppty 商机
  contract: 合同
  booking: booked reservation
  subscription: 订阅
  document: doc voucher 凭证
  purchase: purchased bought 购买
  line: detail position 明细 行
  customer: cust cst kunnr 购买方 购方 往来单位 client buyer soldto shopper patron debtor party kunde cliente 客户 顾客 买家 购货单位 客商
  account: acct
  dealer: distributor reseller retailer wholesaler stockist 经销商 代理商 分销商 零售商
  patient: student tenant advertiser donor passenger 患者 学员
  service: course dish 服务 课程 服务项目
  ticket: check
  warehouse: whse wh plant 仓库
  location: site 地点
  department: dept division 部门 事业部
  member: subscriber guest 会员
  user: 用户
  company: co organization organisation org 公司 企业
  product: part prod prd itm mat matl matnr item lineitem article material goods 货物 菜品 药品 merchandise produkt artikel producto produto produit 产品 商品 货品 物料 存货 宝贝
  product name: 品名
  vehicle: car
  model: 车系 车型 型号 规格型号
  sku: asin upc ean barcode stockcode partnumber partno 货号 条码
  rep: >-
    salesrep salesperson salespeople salesman salesmen saleswoman representative salesagent salesexecutive
    slsrep slsperson ae salesassociate salesconsultant 营业员 经办人 跟单员 业务人员 accountexecutive accountmanager soldby verkaufer vendedor vendeur 销售员 业务员 销售代表 销售人员 业务代表 客户经理 销售顾问 导购 导购员
  employee: emp staff agent associate cashier clerk server waiter consultant broker 收银员 员工 职员
  owner: 负责人
  seller: 卖家
  person: people
  manager: mgr supervisor 经理 主管
  manager id: reportsto
  supplier: vend supp vendor 供应商 供货商
  shipper: carrier courier shipvia shippingcompany 承运商 物流公司 快递公司
  store: restaurant showroom 网点 shop branch outlet 门店 店铺 分店
  category: cat categ productline kategorie categoria categorie 类别 品类 分类 类目 大类 产品线 一级分类 一级类目
  subcategory: subcat 子类别 子类 小类 子品类 二级分类 二级类目
  brand: make 品牌
  market: mkt
  source: 来源
  segment: seg 细分 细分市场
  industry: sector vertical 行业
  channel: chan chnl platform marketplace 渠道 平台
  status: stat 状态
  stage: 阶段
  payment: pay paid pmt tender 支付 付款 结算 收款 回款
  currency: cur curr ccy wahrung moneda moeda devise 币种 货币 币别
  region: reg area zone 区域 地区 大区 片区
  territory: terr 辖区
  country: ctry cntry nation countryregion pais 国家 国家地区
  state: prov province stateprovince 省 省区 省份 州 省自治区 省市
  city: town stadt ciudad cidade ville 城市 市
  postal: zip zipcode postcode postalcode 邮编 邮政编码
  type: typ kind class 类型
  group: grp family 组 系列
  mode: method 方式
  size: ""
  # times
  date: dt datetime timestamp ts datum fecha 日期
  time: 时间
  year: annual yr 年 年份 年度
  quarter: quarterly qtr 季度
  month: monthly mth mon 月 月份 月度
  year month: yyyymm 年月
  week: weekly wk 周
  day: daily weekday dow 日 星期
  period: 期间 账期
  calendar: 日历
  fiscal: ""
  fiscal year: fy 财年
  ship: shp shipped shipping shipment shipto dispatch dispatched despatch 发货 配送 运输 邮寄 出库 收货 物流
  delivery: dlv deliv delivered deliver arrival 送达 签收 交货 到货
  due: required requested promised expected estimated 到期 预计
  bill: billing billed billto 开票 账单
  create: 提交 submitted created creation 创建
  update: updated modified 更新 修改
  close: closed closing won 成交 签约 签单
  business: 业务
  post: posting posted 过账 记账
  sign: signed signup 签订
  start: started begin 开始
  birth: birthday dob born 生日 出生
  hire: hired 入职
  # amounts
  sale: sls sell 营业 卖出 售出 selling sold venta venda vente 销售 销
  order placed: ordered placed 开单 下单 订购 订货
  revenue: rev turnover umsatz ingreso receita chiffredaffaires 收入 营收 营业额 营业收入 业绩
  sale amount: gmv 销售额 成交额 销额
  amount: amt sum betrag importe monto montant 金额 额
  value: val 价值
  total: tot ttl 总 合计 总计
  total amount: 总金额 总价 总额 价税合计
  subtotal: 小计
  extended: ext
  grand: ""
  final: ""
  receivable: 应收 应付
  net: discounted netto exvat exclvat excltax extax afterdiscount 净 不含税 未税 折后
  net amount: 实际支付金额 实际付款金额 实收 实付 实收金额 实付金额
  gross: brutto beforediscount 折前
  taxed: incvat inclvat incltax inctax 含税
  actual: 实际
  mrr: ""
  arr: acv
  quantity: qty qnty quant qte menge cantidad quantidade quantite volume pcs pieces 数量 件数 量
  sale quantity: 销量
  unit: each ea einzel unitario unitaire unidad 单位
  pack: box case carton bottle seat license licence 箱数
  price: prc preis precio preco prix 价格 价
  unit price: 单价
  sale price: 售价
  list: catalog catalogue
  list price: msrp rrp mrp 指导价 标价 原价 定价 吊牌价
  retail: 零售
  standard: std 标准
  cost: kosten costo custo cout 成本
  cogs: costofgoodssold costofgoods costofsales
  buy: buying 进货 采购
  buy price: 进价
  profit: gewinn ganancia lucro 利润
  gross profit: gp 毛利 毛利润
  income: earnings
  margin: ""
  discount: disc dsc dscnt rebate markdown rabatt descuento desconto remise 折扣 优惠 折让
  freight: frt postage 运费 邮费 快递费
  fee: charge 费 费用
  tax: vat gst 税
  target: quota goal 目标 指标 任务 配额
  budget: 预算 计划
  forecast: 预测
  return: returned refund refunded 退货 退款
  cancel: cancelled canceled void voided 取消 作废
  stock: inventory 库存
  balance: bal 余额
  salary: wage commission spend expense 工资 提成
  spent: 消费
  operating: ""
  rate: ratio 率 比例 占比
  percent: pct percentage perc 百分比
  average: avg mean median 平均 均
  count: cnt 数 笔数
  level: score rating rank age probability latitude longitude lat lng lon index limit 评分 年龄 排名
  cumulative: ytd mtd qtd running lifetime 累计
  local: original 原币
  converted: companycurrency homecurrency basecurrency reportingcurrency 本位币 本币
  # what kind of column it is
  id: key pk fk sk identifier uuid guid ref reference 编号 序号 号
  code: cd 代码 编码
  number: no num nbr nr 号码
  name: nm 昵称 简称 全称 fullname displayname label 名称 姓名 名字 名
  description: desc descr 描述 说明
  title: 标题
  note: comment remark memo 备注
  first: given
  last: ""
  first name: firstname forename fname
  last name: lastname surname familyname lname
  contact: 联系 联系人
  flag: is has 是否
  row: record
  # private
  email: mail emailaddress correo 邮箱 邮件 电子邮件 电子邮箱
  phone: telephone tel telefon telefono mobile cell cellphone fax whatsapp wechat 电话 手机 传真 微信
  address: addr street adresse strasse direccion endereco 地址 住址 街道
  home: ""
  card: creditcard debitcard bankcard
  secret: >-
    password passwd pwd passcode passphrase token apikey accesskey privatekey salt credential ssn socialsecurity
    passport cardnumber cardno creditcardnumber ccnumber cvv cvc iban bankaccount routingnumber nationalid idcard
    密码 口令 密钥 令牌 身份证 银行卡 卡号 护照 银行账号
  hash: ""

# Words that add nothing to a header, and those that add nothing to a table's name.
fillers: of the in per at on by de english 的
table_fillers: dim dimension fact fct dataset tbl tb t d f stg raw data master header info list table export report 表 数据 信息 档案

# Units that a header gives, in brackets or as its last word.
currencies:
  USD: $ us$ usd dollars 美元
  EUR: € eur euro euros 欧元
  GBP: £ gbp 英镑
  CNY: cny rmb yuan 元 人民币 万元 千元 亿元
  JPY: jpy yen 円 日元
  INR: ₹ inr
  KRW: ₩ krw
  BRL: r$ brl
  CAD: c$ ca$ cad
  AUD: a$ au$ aud
  HKD: hk$ hkd 港币 港元
  SGD: s$ sgd
  CHF: chf
  MXN: mxn
  NZD: nz$ nzd
  SEK: sek
  THB: ฿ thb
  ZAR: zar
  AED: aed
scales:
  0.01: cents pence
  1000: k 000 000s thousands 千元
  10000: 万 万元
  1000000: m mm mn millions
  100000000: 亿 亿元
counting_units: 件 个 台 箱 套 瓶 只 吨 kg pcs units ea

# Headers of each concept, best first, in standard words of any order. A header must be one of these entirely:
# "sales tax" and "sales last year" are not sales.
amounts:
  revenue: [
    net sale, net revenue, net sale amount, net sale value, net revenue amount, total net sale, total net revenue,
    net amount, net value, net total, line net amount, net total amount, net invoice amount, net order value,
    customer net amount, line net, line net total, line net value, net,
    revenue, sale revenue, total revenue, revenue amount, line revenue, actual revenue, product revenue,
    sale, sale amount, total sale, sale value, total sale amount, total sale value, actual sale, actual sale amount,
    total sale revenue, product sale, line sale, line total, line amount, line value, line total amount, line subtotal,
    order line total, order line amount, product total, product amount, product subtotal, extended price,
    extended amount, extended retail, final amount, subtotal, order subtotal, subtotal amount, amount, total amount, total price, total,
    total value, order amount, order value, order total, order total amount, order total value, order total price,
    order revenue, invoice amount, invoice total, invoice value, invoice total amount, transaction amount,
    transaction value, transaction total, deal value, deal amount, close value, close amount, deal size, contract value,
    contract amount, total contract value, booking amount, booking value, purchase amount, total purchase amount,
    bill amount, taxed amount, taxed total, taxed sale amount, taxed sale, taxed revenue, grand total, day sale, week sale,
    month sale, day revenue, week revenue, month revenue, total spent, spent amount, actual, value, mrr, arr,
    receivable amount, payment amount, total payment]
  gross_revenue: [gross sale, total gross sale, gross sale value, gross revenue, gross sale amount, gross amount, gross value, gross total, gross]
  units: [
    sale quantity, sale unit, quantity, order placed quantity, order quantity, order placed unit, unit, total quantity,
    total unit, total sale unit, total sale quantity, product quantity, line quantity, invoice quantity, bill quantity,
    net quantity, purchase quantity, transaction quantity, sale number unit, number unit, unit count, sale count,
    close quantity, ship quantity, ship unit, pack sale, pack, number pack, ship pack]
  price: [
    net unit price, net price, actual price, actual unit price, actual sale price, close price, close unit price,
    sale price, sale unit price, unit price, product price, product unit price, line price, price, unit amount,
    taxed unit price, pack price, unit retail, unit rate, rate]
  list_price: [list price, list unit price, retail price, retail unit price, standard price, product list price]
  cost: [
    cogs, total cogs, total cost, line cost, cost amount, sale cost, total product cost, extended cost,
    total cost amount, cost, product cost]
  unit_cost: [
    unit cost, cost price, unit cost price, product unit cost, standard cost, product standard cost, buy price,
    buy unit price, unit cogs, average cost]
  profit: [
    profit, total profit, gross profit, profit amount, gross profit amount, sale profit, line profit, order profit,
    net profit, operating profit, margin amount, gross margin amount, gross income]
  margin: [
    margin, gross margin, profit margin, gross profit margin, operating margin,
    margin percent, gross margin percent, margin rate,
    profit margin percent, profit percent, gross profit percent, profit rate, gross profit rate]
  discount: [
    line discount, line discount amount, product discount, discount amount, discount value, total discount, discount,
    sale discount, unit discount, order discount, order discount amount, invoice discount]
  discount_rate: [
    discount rate, discount percent, line discount percent, unit price discount, unit price discount percent,
    order discount percent, order discount rate]
  freight: [
    freight, freight amount, freight cost, freight fee, freight value, order freight, total freight, ship cost,
    ship fee, ship amount, ship price, ship total, order ship cost, order ship fee, order ship, delivery fee,
    delivery cost, ship]
  tax: [tax, tax amount, sale tax, total tax, line tax, order tax]
  target: [
    sale target, revenue target, sale amount target, target, target amount, target value, month target,
    month sale target, quarter target, year target, year sale target, sale budget, revenue budget, sale amount budget,
    budget, budget amount]
dates:
  date: [
    order date, order placed date, sale date, transaction date, purchase date, invoice date, close date, booking date,
    deal date, business date, order create date, close sign date, sign date,
    order purchase date, date, post date, bill date, document date, contract date,
    order, order placed, sale, transaction, purchase, invoice, booking, bill, close, create date, create, payment date, payment,
    day, week, month, year month, order month, sale month, invoice month, bill month, period, bill period, quarter,
    year quarter, year, subscription start date, start date]
  ship_date: [ship date, actual ship date, order ship date, ship]
  due_date: [due date, due delivery date, due ship date, payment due date, order due delivery date, due]
  delivery_date: [delivery date, actual delivery date, order delivery date, order delivery customer date, delivery]

# These may be followed by id, code, number, name or description.
entities:
  order: [order, sale order, invoice, sale invoice, transaction, sale transaction, deal, sale, booking, sale document,
          contract, document, bill, purchase]
  customer: [customer, customer unique, customer company, bill customer, ship customer, account, customer account, company, member, user]
  product: [product, sku, product sku, product purchase, product sale, product service]
  rep: [rep, sale rep, sale person, rep employee, sale rep employee, sale employee, deal owner, sale owner, account owner, employee,
        owner, seller]
  manager: [manager, sale manager, region manager]
  supplier: [supplier, product supplier]
  shipper: [shipper, ship shipper]
  store: [store, sale store, store location]
# These stand for a thing only where no column above does, best first.
stand_ins:
  order: [ticket]
  customer: [bill, dealer, business, patient, ship, contact]
  product: [service, model, product model, vehicle model, plan, plan tier, subscription plan, description, particulars]
  store: [location]
  channel: [order source, customer source, lead source, traffic source]
# These may also follow any other words, as in "billing country".
attributes:
  subcategory: [subcategory]
  category: [category, product type, product group, product department]
  brand: [brand]
  segment: [segment, business type, account type, customer type, customer group, customer category]
  industry: [industry]
  channel: [channel, sale mode]
  status: [status, stage, order state]
  ship_mode: [ship mode, delivery mode, ship type]
  payment: [payment mode, payment type, payment]
  currency: [currency]
  region: [region]
  territory: [territory]
  country: [country]
  state: [state]
  city: [city]
  postal_code: [postal]

# A header with one of these words is about some other thing or time, or is some other amount.
of_another: new repeat previous prior last ly py next parent first top related referral local purchase
not_an_attribute: card marital time
not_of_a_sale: >-
  tax cost cogs profit margin discount freight fee ship delivery target budget forecast due return cancel stock balance
  salary buy list average rate percent cumulative level growth change variance diff min max tip weight day manufacturing
  wholesale deposit outstanding remaining open backorder point

# Any other header of these words alone is a last choice for the revenue, or an early one if it says "net".
revenue_words: >-
  net sale revenue amount value total line product order invoice transaction deal actual customer final close payment
  bill extended

# A number with one of these words is not summed, or is money.
not_summed: price rate percent average margin level cumulative growth
money: >-
  sale revenue amount value total subtotal price cost cogs profit income discount freight fee tax balance salary mrr
  arr payment budget target

# Words in the names of tables that hold sales, and of tables that only look as if they did.
sales_tables: sale order invoice transaction deal line revenue booking subscription
other_tables: payment return target budget forecast stock buy purchase ship delivery salary supplier cart quote

# Values of a status.
cancelled: cancelled canceled cancel cancellation void voided 取消 作废 交易关闭 已关闭 撤销 failed declined
returned: return returned refund refunded 退货 退款
won: won closedwon 赢单 已赢单
months: jan feb mar apr may jun jul aug sep oct nov dec
