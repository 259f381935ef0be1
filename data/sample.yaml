# The members of the sample data. All are made up, but for the regions and cities.
regions:  # name: its weight, its aliases, and its cities with theirs
  East China: [30, [华东, 华东区, 华东地区], {Shanghai: 上海, Hangzhou: 杭州, Nanjing: 南京}]
  South China: [22, [华南, 华南区, 华南地区], {Guangzhou: 广州, Shenzhen: 深圳}]
  North China: [20, [华北, 华北区, 华北地区], {Beijing: 北京, Tianjin: 天津}]
  Central China: [12, [华中, 华中区, 华中地区], {Wuhan: 武汉, Changsha: 长沙}]
  West China: [10, [华西, 华西区, 华西地区, 西部, 西区, 西南], {Chengdu: 成都, Chongqing: 重庆}]
  Northeast China: [6, [东北, 东北区, 东北地区], {Shenyang: 沈阳, Dalian: 大连}]
reps:  # two for each region, in the order above
  Rep Alder: 代表甲
  Rep Birch: 代表乙
  Rep Cedar: 代表丙
  Rep Dogwood: 代表丁
  Rep Elm: 代表戊
  Rep Fir: 代表己
  Rep Ginkgo: 代表庚
  Rep Hazel: 代表辛
  Rep Juniper: 代表壬
  Rep Larch: 代表癸
  Rep Maple: 代表子
  Rep Oak: 代表丑
categories:  # name: its alias, and its products with their alias, list price and unit cost
  Computers:
    - 电脑
    - Laptop Pro: [专业笔记本, 8999, 6900]
      Laptop Air: [轻薄笔记本, 5999, 4500]
      Desktop Tower: [台式机, 4999, 3950]
      Tablet: [平板, 2999, 2100]
  Phones:
    - 手机
    - Phone Max: [旗舰手机, 6499, 4300]
      Phone Lite: [入门手机, 1999, 1600]
      Phone Fold: [折叠手机, 9999, 7400]
  Audio:
    - 音频
    - Wireless Earbuds: [无线耳机, 799, 380]
      Studio Headphones: [头戴耳机, 1499, 800]
      Smart Speaker: [智能音箱, 499, 330]
  Office Equipment:
    - 办公设备
    - Laser Printer: [激光打印机, 1899, 1500]
      Projector: [投影仪, 3999, 2700]
      Monitor: [显示器, 1599, 1150]
      Scanner: [扫描仪, 1299, 880]
  Accessories:
    - 配件
    - Keyboard: [键盘, 399, 180]
      Mouse: [鼠标, 149, 60]
      Charger: [充电器, 129, 45]
      Webcam: [摄像头, 349, 170]
channels: {Direct: [直销], Online: [线上, 电商], Distributor: [经销商, 分销], Retail: [零售, 门店]}
segments: {Enterprise: [大型企业], Small Business: [小型企业, 中小企业], Government: [政府], Education: [教育]}
customers:  # each first word goes with each second word
  - {Amber: 琥珀, Aurora: 极光, Bamboo: 青竹, Comet: 彗星, Coral: 珊瑚, Crane: 仙鹤, Falcon: 猎鹰, Glacier: 冰川,
     Granite: 磐石, Harbor: 港湾, Jade: 翡翠, Lantern: 灯笼, Lotus: 莲花, Meadow: 芳草, Nebula: 星云, Orchid: 幽兰,
     Panda: 熊猫, Pearl: 明珠, Phoenix: 凤凰, Quartz: 石英, Summit: 高峰, Tiger: 猛虎, Willow: 垂柳, Zephyr: 和风}
  - {Trading: 贸易, Logistics: 物流, Media: 传媒, Foods: 食品, Textiles: 纺织, Motors: 汽车, Labs: 实验室,
     Energy: 能源, Holdings: 控股, Robotics: 机器人}
