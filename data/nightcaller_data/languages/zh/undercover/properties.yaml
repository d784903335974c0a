# What words can have in common. `says` are clues true of every such word; `cues` are terms that express it.

edible:
  facet: kind
  says: 可以吃 | 是进嘴的东西 | 能下肚 | 吃货肯定熟
  cues: 吃, 食物, 嘴, 尝, 美食

fruit:
  facet: kind
  says: 是一种水果 | 果摊上能见到 | 可以摆进果盘 | 饭后来点正好
  cues: 水果, 果盘, 果肉, 鲜果

veg:
  facet: kind
  says: 是素的 | 算蔬菜 | 吃素的人也能吃 | 不是荤的
  cues: 蔬菜, 素, 青菜, 素菜

dish:
  facet: kind
  says: 是一道菜 | 饭馆里能点 | 菜单上见过 | 下馆子可能会点
  cues: 菜, 饭馆, 菜单, 点菜, 餐厅

staple:
  facet: kind
  says: 能当主食 | 很顶饱 | 碳水不少 | 能填饱肚子
  cues: 主食, 饱, 碳水, 管饱

streetfood:
  facet: kind
  says: 算是小吃 | 路边摊上有 | 美食街能买到 | 街边小店常卖
  cues: 小吃, 路边, 摊, 夜市, 街边

snack:
  facet: kind
  says: 算零食 | 嘴馋了来点 | 不当正餐吃 | 解馋用的
  cues: 零食, 馋, 零嘴, 追剧

dessert:
  facet: kind
  says: 算甜品 | 饭后可以来一份 | 爱吃甜的会喜欢 | 能当下午茶
  cues: 甜品, 甜点, 下午茶, 点心

drink:
  facet: kind
  says: 是喝的 | 能倒进杯子里 | 可以来一杯 | 一口一口喝
  cues: 喝, 饮料, 杯, 饮品

alcohol:
  facet: kind
  says: 有度数 | 喝多了会醉 | 开车不能碰 | 小孩不能喝
  cues: 酒, 醉, 度数, 干杯, 上头

seasoning:
  facet: kind
  says: 调味用的 | 做菜会放一点 | 给菜添味道 | 一般不空口吃
  cues: 调料, 调味, 佐料, 提味

meat:
  facet: kind
  says: 是荤的 | 吃素的人不碰 | 算开荤了 | 无肉不欢的人喜欢
  cues: 肉, 荤, 肉类, 荤菜

animal:
  facet: kind
  says: 是一种动物 | 是个活物 | 有生命，会动 | 它也要吃东西
  cues: 动物, 活的, 生物, 生命

mammal:
  facet: kind
  says: 是哺乳动物 | 小时候吃奶 | 是胎生的 | 不是蛋里孵出来的
  cues: 哺乳, 胎生, 吃奶, 兽

bird:
  facet: kind
  says: 属于鸟类 | 长着羽毛 | 有喙 | 身上有羽有翅
  cues: 鸟, 羽毛, 喙, 禽

bug:
  facet: kind
  says: 算是虫子 | 怕虫的人会躲 | 腿比人多 | 是个小虫
  cues: 虫, 昆虫, 虫子, 触角

fish:
  facet: kind
  says: 是一种鱼 | 用鳃呼吸 | 身上有鳍 | 离了水活不久
  cues: 鱼, 鳃, 鳍, 鳞

plant:
  facet: kind
  says: 是植物 | 有根有叶 | 要阳光和水 | 会光合作用
  cues: 植物, 叶, 根, 种, 浇水

flower:
  facet: kind
  says: 会开花 | 开的时候很好看 | 有花瓣 | 有人专门去赏
  cues: 花, 开花, 花瓣, 赏, 盛开

tree:
  facet: kind
  says: 是一种树 | 有枝有干 | 能长很多年 | 能长得比人高
  cues: 树, 树干, 枝, 木

weather:
  facet: kind
  says: 跟天气有关 | 看老天爷脸色 | 气象台会关注 | 是种气象
  cues: 天气, 预报, 气象, 老天

natural:
  facet: kind
  says: 属于大自然 | 不是人造的 | 天然形成的 | 没有人类时就有了
  cues: 自然, 天然, 大自然, 地理

furniture:
  facet: kind
  says: 算家具 | 搬家时得搬它 | 布置屋子会买 | 家居城有卖
  cues: 家具, 宜家, 家居, 搬家

appliance:
  facet: kind
  says: 算家电 | 是一种电器 | 电器城有卖 | 坏了得找售后
  cues: 家电, 电器, 美的, 售后

tool:
  facet: kind
  says: 是个工具 | 干活用得上 | 有它省不少力 | 是件干活的家伙
  cues: 工具, 干活, 省力, 家伙

daily:
  facet: kind
  says: 算日用品 | 过日子用得上 | 很多人家里都备着 | 居家常用
  cues: 日用, 生活, 日常, 常用

container:
  facet: kind
  says: 能装东西 | 里面可以放东西 | 有空有满 | 是用来盛放的
  cues: 装, 容器, 盛, 收纳

garment:
  facet: kind
  says: 是穿的 | 算衣物 | 有尺码 | 买之前最好试试
  cues: 穿, 衣服, 尺码, 试穿

shoes:
  facet: kind
  says: 穿在脚上 | 得合脚才行 | 分左右脚 | 要看码数
  cues: 鞋, 脚, 码, 合脚

accessory:
  facet: kind
  says: 算配饰 | 搭衣服用得上 | 能给造型加分 | 穿搭的点缀
  cues: 配饰, 搭配, 饰品, 造型

cosmetic:
  facet: kind
  says: 爱美的人会用 | 跟变好看有关 | 梳妆台上常见 | 美妆博主会推荐
  cues: 化妆, 美妆, 护肤, 爱美

bodypart:
  facet: kind
  says: 是身体的一部分 | 长在人身上 | 往人身上找 | 跟人体有关
  cues: 身体, 部位, 器官, 身上

ailment:
  facet: kind
  says: 身体不舒服 | 摊上了挺难受 | 是身上的小毛病 | 严重了得看医生
  cues: 病, 难受, 不舒服, 症状

medical:
  facet: kind
  says: 跟看病有关 | 和治疗有关系 | 身体出问题时会想到 | 医生很熟悉
  cues: 医院, 看病, 治, 药, 病人

person:
  facet: kind
  says: 是人 | 指的是一类人 | 是一种身份 | 可以用来称呼人
  cues: 人, 身份, 称呼, 一类人

job:
  facet: kind
  says: 是一种职业 | 靠这个挣钱 | 是份工作 | 三百六十行里的一行
  cues: 职业, 工作, 工资, 行业

relative:
  facet: kind
  says: 是家里人 | 算亲属 | 过年可能会见到 | 跟自己沾亲
  cues: 亲戚, 家人, 亲人, 亲属

place:
  facet: kind
  says: 是个地方 | 可以去 | 人能待在那儿 | 是个去处
  cues: 地方, 地点, 场所, 去

shop:
  facet: kind
  says: 是做生意的地方 | 去了一般要消费 | 有老板有顾客 | 开门迎客
  cues: 店, 老板, 顾客, 消费, 生意

city:
  facet: kind
  says: 是一座城 | 很多人住在那儿 | 有自己的机场 | 天气预报会报到
  cues: 城市, 城, 都市, 人口

country:
  facet: kind
  says: 是个国家 | 去那儿要护照 | 有自己的国旗 | 有自己的首都
  cues: 国家, 出国, 国旗, 首都

sight:
  facet: kind
  says: 是个景点 | 游客很多 | 旅游会去打卡 | 导游会带你去
  cues: 景点, 游客, 打卡, 名胜

vehicle:
  facet: kind
  says: 能载人 | 人可以搭乘 | 能带你去别处 | 算一种交通工具
  cues: 交通, 出行, 坐, 载人, 代步

sport:
  facet: kind
  says: 是一项运动 | 能锻炼身体 | 算体育项目 | 得活动筋骨
  cues: 运动, 锻炼, 体育, 健身

game:
  facet: kind
  says: 是一种游戏 | 是玩的 | 得先懂规则 | 可以来一局
  cues: 游戏, 玩, 规则, 一局

toy:
  facet: kind
  says: 是拿来玩的 | 算玩具 | 图个好玩 | 玩具店可能有
  cues: 玩具, 玩, 哄孩子, 玩意

instrument:
  facet: kind
  says: 是乐器 | 能奏出曲子 | 要学才会演奏 | 可以用来伴奏
  cues: 乐器, 演奏, 曲子, 伴奏

show:
  facet: kind
  says: 是给人看的 | 有观众 | 有演的有看的 | 看得好会叫好
  cues: 表演, 观众, 演出, 节目

art:
  facet: kind
  says: 跟艺术有关 | 有点文艺 | 需要点艺术细胞 | 讲究审美
  cues: 艺术, 文艺, 审美, 才艺

reading:
  facet: kind
  says: 是拿来读的 | 上面有字 | 得识字才行 | 可以看上一阵
  cues: 读, 看书, 文字, 阅读

stationery:
  facet: kind
  says: 算文具 | 文具店有卖 | 书桌上常见 | 学习办公用得上
  cues: 文具, 文具店, 书桌, 办公

subject:
  facet: kind
  says: 是一门课 | 有老师教 | 课表上可能有 | 有人擅长有人头疼
  cues: 课, 科目, 学科, 课表

document:
  facet: kind
  says: 是一种凭证 | 能证明点什么 | 丢了很麻烦 | 有时要拿给人看
  cues: 证, 凭证, 证明, 出示

gadget:
  facet: kind
  says: 是电子产品 | 里面有芯片 | 算数码设备 | 有各种型号
  cues: 电子, 数码, 设备, 芯片

app:
  facet: kind
  says: 是个软件 | 手机上能装 | 要下载 | 时不时要更新
  cues: 软件, 应用, app, 下载, 账号

character:
  facet: kind
  says: 是个角色 | 故事里的 | 有名有姓的形象 | 在屏幕上见过
  cues: 角色, 人物, 故事, 形象

historic:
  facet: kind
  says: 历史上真有其人 | 是位古人 | 早就不在世了 | 史书里有记载
  cues: 历史, 古人, 名人, 朝代

festival:
  facet: kind
  says: 是个节日 | 一年一次 | 日历上标着 | 到那天有讲究
  cues: 节, 节日, 过节, 日历

activity:
  facet: kind
  says: 是一件事 | 是人做的事 | 是个行为 | 可以当动词用
  cues: 事, 行为, 动作, 活动

event:
  facet: kind
  says: 有一套流程 | 得提前准备 | 有开始有结束 | 要有人参加
  cues: 场合, 流程, 参加, 举行

emotion:
  facet: kind
  says: 是一种感受 | 是心里的事 | 跟心情有关 | 脸上可能看得出来
  cues: 情绪, 心情, 感觉, 心里

kitchen:
  facet: where
  says: 厨房里常见 | 跟厨房有关 | 让人想到灶台 | 下厨的人很熟
  cues: 厨房, 做饭, 灶, 下厨

home:
  facet: where
  says: 家里能见到 | 一般在屋里 | 不出门就能见着 | 很多人家都有
  cues: 家里, 屋里, 家用, 室内

bedroom:
  facet: where
  says: 卧室里常见 | 离床不远 | 在睡觉那屋 | 一般放在睡房
  cues: 卧室, 床, 房间, 床头

bathroom:
  facet: where
  says: 跟卫生间有关 | 往洗手间想 | 让人想到卫生间 | 和洗手间分不开
  cues: 卫生间, 浴室, 厕所, 洗漱

lounge:
  facet: where
  says: 客厅里常见 | 客人进屋就能看到 | 常摆在厅里 | 待客那屋有
  cues: 客厅, 客人, 厅, 摆

table:
  facet: where
  says: 饭桌上常见 | 吃饭时能见到 | 开饭了会上桌 | 餐桌上有它
  cues: 饭桌, 餐桌, 吃饭, 上桌

market:
  facet: where
  says: 菜市场有卖 | 买菜时能看到 | 生鲜区找得到 | 赶早市能买到
  cues: 菜市场, 买菜, 生鲜, 市场

store:
  facet: where
  says: 超市有卖 | 货架上找得到 | 逛超市能顺手买 | 很容易买到
  cues: 超市, 货架, 便利店, 小卖部

school:
  facet: where
  says: 跟学校有关 | 让人想到校园 | 上过学的都熟 | 学生很熟悉
  cues: 学校, 校园, 学生, 上学

classroom:
  facet: where
  says: 跟教室有关 | 上课的人很熟 | 跟课堂有关 | 让人想到班里
  cues: 教室, 上课, 课堂, 班

college:
  facet: where
  says: 跟大学有关 | 大学生很熟 | 上了大学常接触 | 高校里常见
  cues: 大学, 大学生, 高校, 校园

office:
  facet: where
  says: 跟上班有关 | 打工人很熟 | 让人想到职场 | 上班族不陌生
  cues: 上班, 公司, 职场, 办公室

street:
  facet: where
  says: 街上能见到 | 出门常碰到 | 马路上留意一下 | 走在路上能看见
  cues: 街, 马路, 路上, 路边

urban:
  facet: where
  says: 城里常见 | 大城市更多 | 市区里就有 | 城里人很熟
  cues: 城里, 城市, 市区, 市中心

rural:
  facet: where
  says: 农村常见 | 乡下更多 | 村里人很熟 | 回老家可能见到
  cues: 农村, 乡下, 村, 老家

field:
  facet: where
  says: 是种出来的 | 地里长的 | 农民会种 | 有收成的时候
  cues: 种, 地里, 农民, 田

ontree:
  facet: where
  says: 长在树上 | 从枝头摘的 | 树上结的 | 熟了挂在枝上
  cues: 树上, 摘, 枝头, 果园

underground:
  facet: where
  says: 在地底下 | 得往地下找 | 在地面以下 | 藏在地表下面
  cues: 地下, 土里, 挖, 地底

sea:
  facet: where
  says: 跟海有关 | 海边的人更熟 | 让人想到大海 | 往海那边想
  cues: 海, 大海, 海边, 海洋

aquatic:
  facet: where
  says: 生活在水里 | 离不开水 | 水里长的 | 要去水里找
  cues: 水里, 水, 河, 水产

water:
  facet: where
  says: 跟水有关 | 少不了水 | 和水分不开 | 让人想到水
  cues: 水, 湿, 沾水, 水里

sky:
  facet: where
  says: 在天上 | 得抬头看 | 在高空 | 往天上找
  cues: 天上, 天空, 抬头, 空中

space:
  facet: where
  says: 跟宇宙有关 | 天文迷很熟 | 在地球之外 | 往太空想
  cues: 宇宙, 太空, 天文, 星

forest:
  facet: where
  says: 林子里有 | 山林里能碰到 | 树多的地方有 | 往森林里找
  cues: 森林, 树林, 山林, 丛林

mountain:
  facet: where
  says: 跟山有关 | 山里能见到 | 要往高处去 | 山区常见
  cues: 山, 山上, 山里, 海拔

grassland:
  facet: where
  says: 草原上有 | 开阔的草地上能见到 | 让人想到大草原 | 往草原那边想
  cues: 草原, 草地, 旷野, 原野

zoo:
  facet: where
  says: 动物园里有 | 一般隔着围栏看 | 买票才看得到 | 有饲养员照顾
  cues: 动物园, 饲养员, 围栏, 笼子

wild:
  facet: where
  says: 野外有 | 有野生的 | 大自然里能碰到 | 不靠人也能活
  cues: 野外, 野生, 野, 自然

farm:
  facet: where
  says: 有人专门养 | 有养殖的 | 养殖场里有 | 有人靠养它挣钱
  cues: 养殖, 养, 农场, 饲料

park:
  facet: where
  says: 公园里能见到 | 逛公园常碰上 | 遛弯时可能看到 | 去公园找找
  cues: 公园, 遛弯, 广场, 小区

outdoor:
  facet: where
  says: 跟户外有关 | 一般在外面 | 多半在室外 | 出了门更常见
  cues: 户外, 室外, 露天, 外面

indoor:
  facet: where
  says: 一般在室内 | 在屋里头 | 不怕刮风下雨 | 头上有屋顶
  cues: 室内, 屋里, 里面, 房间

north:
  facet: where
  says: 北方更常见 | 北方人更熟 | 让人想到北方 | 往北边想
  cues: 北方, 东北, 北边, 北方人

south:
  facet: where
  says: 南方更常见 | 南方人更熟 | 让人想到南方 | 往南边想
  cues: 南方, 南边, 广东, 江南

tropical:
  facet: where
  says: 热带多 | 喜欢暖和的地方 | 来自炎热的地区 | 天热的地方常见
  cues: 热带, 海南, 东南亚, 炎热

foreign:
  facet: where
  says: 国外来的 | 不是咱们本土的 | 跟外国有关 | 源头在外国
  cues: 国外, 外国, 西方, 洋

chinese:
  facet: where
  says: 很有中国特色 | 中国味很浓 | 是咱们自己的 | 老外看了会想到中国
  cues: 中国, 中式, 国产, 中华

japan:
  facet: where
  says: 跟日本有关 | 日本很有名 | 让人想到日本 | 有点日系
  cues: 日本, 日式, 日系, 岛国

china:
  facet: where
  says: 在国内 | 去那儿不用出国 | 在咱们中国 | 中国地图上找得到
  cues: 国内, 中国, 省, 地图

abroad:
  facet: where
  says: 在国外 | 得出国才能到 | 不在中国 | 去一趟得出境
  cues: 国外, 出国, 外国, 签证

europe:
  facet: where
  says: 在欧洲 | 属于西方 | 跟咱们时差好几个钟头 | 欧洲游可能会去
  cues: 欧洲, 西方, 欧, 时差

asia:
  facet: where
  says: 在亚洲 | 离咱们不算太远 | 算是近邻 | 和咱们同一个洲
  cues: 亚洲, 邻国, 邻居, 近

regional:
  facet: where
  says: 有地方特色 | 某个地方的特别有名 | 一说就想到某个地区 | 算一方特色
  cues: 特产, 特色, 正宗, 当地

wall:
  facet: where
  says: 常在墙上 | 往墙上看 | 一般挨着墙 | 跟墙面有关
  cues: 墙, 墙上, 挂, 壁

floor:
  facet: where
  says: 一般在地上 | 离地面很近 | 挨着地面 | 跟地面有接触
  cues: 地上, 地面, 地板, 脚下

desk:
  facet: where
  says: 常放桌上 | 桌面上能见到 | 摆在台面上 | 桌上有它的位置
  cues: 桌上, 桌面, 台面, 桌子

head:
  facet: where
  says: 跟头有关 | 在脖子以上 | 往脑袋上想 | 离脑袋很近
  cues: 头, 脑袋, 头上, 头部

face:
  facet: where
  says: 跟脸有关 | 往脸上想 | 和面部有关系 | 看脸就知道
  cues: 脸, 面部, 脸上, 五官

hand:
  facet: where
  says: 跟手有关 | 往手上想 | 离不开手 | 和手关系很大
  cues: 手, 手上, 手指, 手腕

foot:
  facet: where
  says: 跟腿脚有关 | 往下半身想 | 和腿或脚有关系 | 往腿脚那儿想
  cues: 腿, 脚, 下半身, 脚上

neck:
  facet: where
  says: 在脖子附近 | 跟脖子有关 | 在领口那一带 | 往脖子那儿想
  cues: 脖子, 颈, 领口, 脖

torso:
  facet: where
  says: 穿在上半身 | 是件上衣 | 要配条裤子 | 腰以上穿的
  cues: 上衣, 上身, 上半身, 袖子

inside:
  facet: where
  says: 在身体里面 | 从外面看不见 | 藏在体内 | 得往身体里头找
  cues: 体内, 里面, 内脏, 拍片

online:
  facet: where
  says: 跟网络有关 | 得有网 | 网上常见 | 断网就麻烦了
  cues: 网, 网络, 网上, 线上

stage:
  facet: where
  says: 跟舞台有关 | 台上能见到 | 演出时可能有 | 让人想到演出
  cues: 舞台, 台上, 晚会, 登台

tv:
  facet: where
  says: 电视上常见 | 在屏幕上看过 | 电视里播过 | 荧幕上的常客
  cues: 电视, 屏幕, 播, 荧幕

road:
  facet: where
  says: 在路上跑 | 得守交规 | 要看红绿灯 | 走的是马路
  cues: 马路, 公路, 开, 交规

court:
  facet: where
  says: 要有专门的场地 | 得找对场地 | 场馆里能见到 | 不是随处都能来
  cues: 场地, 场馆, 球场, 体育馆

gym:
  facet: where
  says: 健身的人很熟 | 健身房里常见 | 跟练身材有关 | 想塑形会接触
  cues: 健身, 健身房, 身材, 塑形

hotpot:
  facet: where
  says: 吃火锅常点 | 可以涮着吃 | 麻辣烫里能放 | 下锅烫一烫就行
  cues: 火锅, 涮, 烫, 麻辣烫

spring:
  facet: when
  says: 跟春天有关 | 天气转暖时常见 | 开春就想到 | 春暖花开的时候
  cues: 春天, 春, 开春, 春季

summer:
  facet: when
  says: 夏天常见 | 天热时会想到 | 跟夏天很配 | 大热天更多
  cues: 夏天, 夏, 天热, 暑

autumn:
  facet: when
  says: 秋天常见 | 入秋就想到 | 跟秋天很配 | 天转凉的时候
  cues: 秋天, 秋, 入秋, 秋季

winter:
  facet: when
  says: 冬天常见 | 天冷时会想到 | 跟冬天很配 | 大冷天更多
  cues: 冬天, 冬, 天冷, 寒

morning:
  facet: when
  says: 跟早上有关 | 一大早常见 | 起床后会碰到 | 一天开头的时候
  cues: 早上, 早晨, 起床, 清晨

breakfast:
  facet: when
  says: 可以当早餐 | 早上常有人来一份 | 早点里有它 | 起床后来点正好
  cues: 早餐, 早点, 早饭, 早上

night:
  facet: when
  says: 晚上更常见 | 跟夜里有关 | 天黑以后登场 | 入夜会想到
  cues: 晚上, 夜, 天黑, 半夜

supper:
  facet: when
  says: 适合当夜宵 | 半夜会馋 | 深夜放毒的常客 | 晚上饿了想来点
  cues: 夜宵, 宵夜, 深夜, 大排档

everyday:
  facet: when
  says: 几乎天天接触 | 每天都少不了 | 日常得很 | 太平常了
  cues: 每天, 天天, 日常, 平常

newyear:
  facet: when
  says: 跟过年有关 | 过年时常见 | 春节会想到 | 让人想到过年
  cues: 过年, 春节, 年味, 正月

festive:
  facet: when
  says: 跟过节有关 | 某个节日的标配 | 到日子就会想起 | 节日里很应景
  cues: 过节, 节日, 习俗, 应景

ancient:
  facet: when
  says: 古代就有 | 历史很久了 | 古人也知道 | 有年头了
  cues: 古代, 历史, 古人, 古老

modern:
  facet: when
  says: 古代没有 | 是近现代才有的 | 古人没见过 | 老祖宗不认识
  cues: 现代, 近代, 发明, 新式

recent:
  facet: when
  says: 这些年才火的 | 算新事物 | 几十年前还不流行 | 挺新潮的
  cues: 流行, 新, 火, 潮

retro:
  facet: when
  says: 有年代感 | 让人想起从前 | 带着过去的味道 | 有点怀旧
  cues: 以前, 怀旧, 过去, 老式

childhood:
  facet: when
  says: 童年回忆 | 小时候就熟 | 让人想起小时候 | 从小就知道
  cues: 童年, 小时候, 回忆, 从小

weekend:
  facet: when
  says: 周末常安排 | 有空才顾得上 | 放假时会想到 | 闲下来的选择
  cues: 周末, 放假, 有空, 休闲

dayoff:
  facet: when
  says: 会放假 | 能歇一歇 | 不用上班上学 | 很多人盼着休息
  cues: 放假, 假期, 休息, 假

rain:
  facet: when
  says: 跟下雨有关 | 雨天会想到 | 阴雨天常见 | 天不好的时候出现
  cues: 雨, 下雨, 雨天, 淋

trip:
  facet: when
  says: 跟出行有关 | 出远门会想到 | 跟出游有关 | 让人想到旅途
  cues: 旅行, 旅游, 出差, 旅途

wedding:
  facet: when
  says: 跟结婚有关 | 办喜事会见到 | 新人很熟 | 婚礼上常有
  cues: 结婚, 婚礼, 喜事, 新人

party:
  facet: when
  says: 聚会时常见 | 人多才有意思 | 朋友凑一块会想到 | 适合一群人
  cues: 聚会, 朋友, 聚餐, 一起

emergency:
  facet: when
  says: 紧急时靠得上 | 有状况会想到 | 关键时刻很重要 | 能应急
  cues: 紧急, 救, 急, 出事

brief:
  facet: when
  says: 持续不了多久 | 一会儿就过去 | 来得快去得快 | 时间不长
  cues: 短暂, 一会, 瞬间, 很快

lengthy:
  facet: when
  says: 时间不短 | 一时半会儿完不了 | 得持续一阵 | 不是一下子的事
  cues: 时间, 久, 漫长, 耗时

rare:
  facet: when
  says: 平时不常见 | 难得碰上 | 不是天天能见 | 见到算稀罕
  cues: 少见, 难得, 稀有, 罕见

milestone:
  facet: when
  says: 算人生大事 | 一辈子没几回 | 会记很久 | 是个重要节点
  cues: 人生, 大事, 一辈子, 重要

lunar:
  facet: when
  says: 按农历算 | 公历日子年年变 | 看老黄历 | 跟阴历有关
  cues: 农历, 阴历, 初, 十五

solar:
  facet: when
  says: 按公历算 | 看阳历就行 | 每年差不多同一天 | 不用翻农历
  cues: 公历, 阳历, 号, 几月

raw:
  facet: use
  says: 可以直接吃 | 不用开火就能吃 | 不用下锅 | 生的也能入口
  cues: 生吃, 生的, 直接吃, 新鲜

peel:
  facet: use
  says: 吃之前要去皮 | 外面那层一般不吃 | 得先去掉外皮 | 吃完剩一堆皮或壳
  cues: 剥, 皮, 削, 去皮

juice:
  facet: use
  says: 能榨汁 | 可以做成饮料 | 有这个口味的饮品 | 打成汁也好喝
  cues: 榨汁, 果汁, 汁, 饮料

stirfry:
  facet: use
  says: 可以炒 | 常下炒锅 | 要翻炒几下 | 炒着吃很香
  cues: 炒, 翻炒, 炒菜, 爆炒

boiled:
  facet: use
  says: 一般要煮 | 得下锅煮 | 煮熟了吃 | 做的时候要烧水
  cues: 煮, 下锅, 水煮, 开水

steamed:
  facet: use
  says: 可以蒸 | 常上锅蒸 | 蒸熟了吃 | 靠热气做熟
  cues: 蒸, 笼, 蒸笼, 清蒸

fried:
  facet: use
  says: 要过油 | 是炸的或煎的 | 做的时候费油 | 从油锅里出来
  cues: 炸, 油炸, 煎, 油锅

baked:
  facet: use
  says: 是烤出来的 | 要经过烘烤 | 烤的时候特别香 | 烤制要看火候
  cues: 烤, 烘焙, 烤箱, 炉

stewed:
  facet: use
  says: 可以炖 | 适合慢慢炖 | 小火煨着好吃 | 炖久了更入味
  cues: 炖, 煲, 焖, 红烧

salad:
  facet: use
  says: 可以凉拌 | 能做凉菜 | 凉着吃也行 | 拌一拌就能吃
  cues: 凉拌, 凉菜, 拌, 沙拉

soup:
  facet: use
  says: 带汤 | 连汤带水 | 能喝到汤 | 汤汤水水的
  cues: 汤, 汤水, 汤底, 喝汤

dip:
  facet: use
  says: 可以蘸着吃 | 配点蘸料更好 | 蘸料很重要 | 蘸一下更有味
  cues: 蘸, 蘸料, 酱, 蘸酱

withrice:
  facet: use
  says: 很下饭 | 配米饭正好 | 能多吃一碗饭 | 盖在饭上也香
  cues: 下饭, 米饭, 盖饭, 配饭

fingerfood:
  facet: use
  says: 可以拿着吃 | 不用筷子也行 | 直接上手 | 能边走边吃
  cues: 拿着, 上手, 手抓, 啃

brewed:
  facet: use
  says: 要冲泡 | 得加热水 | 泡一泡才行 | 先烧壶水
  cues: 泡, 冲, 热水, 开水

takeout:
  facet: use
  says: 常点外卖 | 可以打包 | 外卖上很多 | 能叫人送上门
  cues: 外卖, 打包, 点单, 配送

healthy:
  facet: use
  says: 对身体好 | 挺健康 | 养生的人喜欢 | 有益健康
  cues: 健康, 养生, 营养, 有益

fattening:
  facet: use
  says: 容易长胖 | 热量不低 | 减肥的人要忍住 | 多了会长肉
  cues: 胖, 热量, 减肥, 卡路里

protein:
  facet: use
  says: 蛋白质多 | 能补蛋白 | 挺有营养 | 长身体可以多来点
  cues: 蛋白, 营养, 补, 蛋白质

energize:
  facet: use
  says: 能提神 | 困了可以来点 | 让人精神 | 睡前不太合适
  cues: 提神, 困, 精神, 熬夜

thirst:
  facet: use
  says: 能解渴 | 口干时想要 | 水分很足 | 渴了来点
  cues: 渴, 解渴, 水分, 多汁

clean:
  facet: use
  says: 跟清洁有关 | 跟讲卫生有关 | 和脏东西打交道 | 爱干净的人很在意
  cues: 干净, 清洁, 洗, 脏, 卫生

warmth:
  facet: use
  says: 能保暖 | 怕冷的人喜欢 | 有它就不冷了 | 御寒用的
  cues: 保暖, 暖和, 御寒, 取暖

cooling:
  facet: use
  says: 能降温 | 图个凉快 | 热的时候很需要 | 可以消暑
  cues: 凉快, 降温, 解暑, 消暑

protect:
  facet: use
  says: 起保护作用 | 能挡一挡 | 有它更安全 | 是用来防着点的
  cues: 保护, 防, 挡, 安全

light:
  facet: use
  says: 会发光 | 能带来亮光 | 黑的时候很显眼 | 是亮的
  cues: 光, 亮, 照明, 发光

sleep:
  facet: use
  says: 跟睡觉有关 | 困了会想到 | 让人想到睡觉 | 跟休息分不开
  cues: 睡, 睡觉, 困, 休息

sit:
  facet: use
  says: 可以坐 | 能坐上去 | 屁股很熟悉它 | 跟坐有关
  cues: 坐, 座, 屁股, 歇

cut:
  facet: use
  says: 能把东西弄断 | 有刃 | 挺锋利 | 小心割到手
  cues: 切, 割, 锋利, 刃, 剪

heat:
  facet: use
  says: 能加热 | 用起来会发烫 | 会产生热量 | 工作时温度高
  cues: 加热, 烫, 热, 高温

cooking:
  facet: use
  says: 做吃的用得上 | 跟做饭有关 | 大厨离不开 | 是厨具
  cues: 做饭, 厨具, 烹饪, 做菜

fasten:
  facet: use
  says: 能固定东西 | 用来连住或绑住 | 让东西不散开 | 起固定作用
  cues: 固定, 绑, 粘, 连

repair:
  facet: use
  says: 修东西用得上 | 装修时常见 | 五金店有卖 | 师傅的箱子里有
  cues: 修, 装修, 五金, 维修

write:
  facet: use
  says: 跟写字有关 | 跟写东西有关 | 让人想到写写画画 | 和笔头功夫沾边
  cues: 写, 字, 笔, 画

measure:
  facet: use
  says: 跟数字有关 | 少不了数字 | 讲究准不准 | 要看具体的数
  cues: 数字, 刻度, 量, 准

time:
  facet: use
  says: 跟时间有关 | 和早晚快慢有关系 | 让人想到时间 | 会让人留意时候
  cues: 时间, 几点, 日期, 准时

decor:
  facet: use
  says: 能当装饰 | 摆着好看 | 能添点气氛 | 起点缀作用
  cues: 装饰, 摆设, 点缀, 气氛

gift:
  facet: use
  says: 跟送礼有关 | 让人想到礼物 | 挑礼物时会想到 | 和送人东西有关
  cues: 送, 礼物, 送礼, 礼

worn:
  facet: use
  says: 是戴的 | 可以戴上 | 不用了就摘下来 | 戴着出门
  cues: 戴, 佩戴, 摘, 戴上

carry:
  facet: use
  says: 能随身带 | 出门常带着 | 包里放得下 | 带着很方便
  cues: 随身, 带, 口袋, 便携

held:
  facet: use
  says: 拿在手里用 | 一只手就能拿 | 得用手握着 | 是手持的
  cues: 拿, 握, 手持, 手里

electric:
  facet: use
  says: 要用电 | 没电就歇了 | 靠电工作 | 离不开电
  cues: 电, 插电, 通电, 耗电

charge:
  facet: use
  says: 要充电 | 得留意电量 | 里面有电池 | 续航很重要
  cues: 充电, 电池, 电量, 续航

fuel:
  facet: use
  says: 要烧燃料 | 得加油 | 有发动机 | 会排尾气
  cues: 油, 加油, 发动机, 燃料

disposable:
  facet: use
  says: 是消耗品 | 用着用着就没了 | 得经常补货 | 用完再买
  cues: 消耗, 用完, 一次性, 囤

durable:
  facet: use
  says: 能用很多年 | 不常换 | 买一次用很久 | 挺耐用
  cues: 耐用, 多年, 结实, 很久

washable:
  facet: use
  says: 脏了要洗 | 得定期洗 | 洗完要晾 | 可以下水洗
  cues: 洗, 晾, 换洗, 晒

contact:
  facet: use
  says: 能用来联系人 | 跟沟通有关 | 可以传消息 | 帮人交流
  cues: 联系, 聊天, 消息, 沟通

photo:
  facet: use
  says: 适合拍照 | 很多人会拍下来 | 常出现在照片里 | 朋友圈里常见
  cues: 拍照, 朋友圈, 出片, 照片

camera:
  facet: use
  says: 跟拍摄有关 | 离不开镜头 | 跟影像有关 | 和拍东西分不开
  cues: 拍, 镜头, 摄像, 画面

money:
  facet: use
  says: 跟钱有关 | 涉及金额 | 让人想到钱 | 和钱包关系大
  cues: 钱, 金额, 账, 付

shopping:
  facet: use
  says: 跟买东西有关 | 购物时会想到 | 爱买东西的人很熟 | 和消费分不开
  cues: 买, 购物, 下单, 剁手

learn:
  facet: use
  says: 跟学习有关 | 和学东西沾边 | 读书人很熟 | 爱学习的人常接触
  cues: 学习, 知识, 学, 读书

exam:
  facet: use
  says: 跟考试有关 | 和分数有关系 | 考生很在意 | 让人想起考场
  cues: 考试, 分数, 考, 成绩

fun:
  facet: use
  says: 跟娱乐有关 | 能打发时间 | 图个乐 | 无聊时会想到
  cues: 娱乐, 消遣, 无聊, 好玩

relax:
  facet: use
  says: 让人放松 | 挺解压 | 是种享受 | 累了会想到
  cues: 放松, 解压, 享受, 舒服

compete:
  facet: use
  says: 有输有赢 | 跟比赛有关 | 要分高下 | 有对手
  cues: 比赛, 输赢, 对手, 赢

olympic:
  facet: use
  says: 奥运会上有 | 能拿金牌 | 有国家队 | 有世界冠军
  cues: 奥运, 金牌, 冠军, 国家队

brainy:
  facet: use
  says: 要动脑子 | 挺费脑 | 考验智商 | 得琢磨
  cues: 动脑, 脑子, 智商, 思考

luck:
  facet: use
  says: 看运气 | 有运气成分 | 得碰运气 | 手气很重要
  cues: 运气, 手气, 随机, 概率

skill:
  facet: use
  says: 需要技术 | 得练 | 有门槛 | 新手和高手差很多
  cues: 技术, 练, 技巧, 手艺

sweat:
  facet: use
  says: 跟出汗分不开 | 挺费体力 | 让人想到满头汗 | 少不了出力气
  cues: 汗, 累, 体力, 喘

queue:
  facet: use
  says: 经常要排队 | 人多得等 | 去晚了要等 | 高峰时人挤人
  cues: 排队, 等, 挤, 人多

ticket:
  facet: use
  says: 一般要买票 | 得凭票 | 先买票再说 | 有票才行
  cues: 票, 买票, 门票, 检票

cargo:
  facet: use
  says: 能运东西 | 跟搬运有关 | 和运货沾边 | 跟运输有关
  cues: 运, 货, 拉, 运输

live:
  facet: use
  says: 可以住 | 能过夜 | 能在里面睡觉 | 是个落脚处
  cues: 住, 过夜, 居住, 落脚

dine:
  facet: use
  says: 跟吃喝有关 | 饿了会想到 | 让人想到吃的 | 和吃喝分不开
  cues: 吃, 吃饭, 喝, 点单

service:
  facet: use
  says: 跟服务有关 | 是为别人服务的 | 讲究招呼周到 | 得让人满意
  cues: 服务, 客人, 顾客, 态度

help:
  facet: use
  says: 能帮到别人 | 有需要会想到 | 能派上用场 | 是来帮忙的
  cues: 帮, 帮助, 救, 求助

teach:
  facet: use
  says: 会教别人 | 能指点你 | 带着别人学 | 有人跟着学
  cues: 教, 指导, 学生, 徒弟

create:
  facet: use
  says: 要搞创作 | 靠作品说话 | 需要灵感 | 得有创意
  cues: 创作, 作品, 灵感, 创意

info:
  facet: use
  says: 能获取信息 | 能查到东西 | 可以了解情况 | 看了就知道
  cues: 信息, 查, 资讯, 了解

video:
  facet: use
  says: 跟看视频有关 | 有动态画面 | 一看就是半天 | 得用眼睛盯着
  cues: 视频, 看, 刷, 播放

store-data:
  facet: use
  says: 能存东西 | 跟数据有关 | 有容量大小 | 能保存资料
  cues: 存, 数据, 容量, 文件

computer:
  facet: use
  says: 跟电脑有关 | 用电脑常碰到 | 程序员很熟 | 坐在电脑前会用到
  cues: 电脑, 计算机, 办公, 程序

phone:
  facet: use
  says: 跟手机有关 | 玩手机常碰到 | 低头族很熟 | 掏出手机就想到
  cues: 手机, 低头, 安卓, 屏幕

hair:
  facet: use
  says: 跟头发有关 | 往头发上想 | 和发型有关系 | 光头不太用操心
  cues: 头发, 发型, 理发, 发

eyes:
  facet: use
  says: 跟眼睛有关 | 往眼睛那儿想 | 和双眼分不开 | 和眼睛关系很大
  cues: 眼, 眼睛, 看, 视力

mouth:
  facet: use
  says: 跟嘴有关 | 往嘴那儿想 | 离不开嘴 | 和嘴巴关系很大
  cues: 嘴, 口, 牙, 口腔

skin:
  facet: use
  says: 用在皮肤上 | 要往身上抹 | 得涂开 | 是外用的
  cues: 皮肤, 涂, 抹, 擦

chore:
  facet: use
  says: 算家务 | 总得有人干 | 懒人不想干 | 在家要干的活
  cues: 家务, 干活, 懒, 收拾

weapon:
  facet: use
  says: 能当武器 | 有杀伤力 | 打仗用得上 | 能伤人
  cues: 武器, 兵器, 打仗, 攻击

openshut:
  facet: use
  says: 能开能关 | 有开有合 | 用的时候要打开 | 不用就合上
  cues: 开, 关, 打开, 合上

rules:
  facet: use
  says: 有规矩要守 | 不能乱来 | 跟规定有关 | 讲规矩
  cues: 规定, 规矩, 严, 纪律

kids:
  facet: who
  says: 跟小孩关系大 | 小朋友很熟 | 让人想到孩子 | 孩子们不陌生
  cues: 小孩, 孩子, 小朋友, 儿童

elders:
  facet: who
  says: 跟老人家关系大 | 长辈很熟 | 让人想到上了年纪的 | 爷爷奶奶那辈熟
  cues: 老人, 长辈, 大爷, 大妈

youth:
  facet: who
  says: 年轻人喜欢 | 年轻人更熟 | 在年轻人里流行 | 长辈不一定懂
  cues: 年轻人, 年轻, 潮流, 00后

women:
  facet: who
  says: 女生更熟 | 多半跟女生有关 | 女生接触得多 | 姑娘们比较懂
  cues: 女生, 女, 女人, 姑娘

men:
  facet: who
  says: 男生更熟 | 多半跟男生有关 | 男的接触得多 | 男同胞比较懂
  cues: 男生, 男, 男人, 男士

baby:
  facet: who
  says: 跟小宝宝有关 | 带娃的人很熟 | 有娃的家里常见 | 新手爸妈很懂
  cues: 宝宝, 婴儿, 带娃, 娃

male:
  facet: who
  says: 是男的 | 是位男性 | 不是女的 | 性别男
  cues: 男, 男性, 男的, 男人

female:
  facet: who
  says: 是女的 | 是位女性 | 不是男的 | 性别女
  cues: 女, 女性, 女的, 女人

senior:
  facet: who
  says: 是长辈 | 年纪比我大 | 得敬着点 | 辈分不低
  cues: 长辈, 年纪, 辈分, 老

young:
  facet: who
  says: 年纪不大 | 还很年轻 | 岁数小 | 离老还远
  cues: 年轻, 小, 少年, 孩子

peer:
  facet: who
  says: 一般是同辈 | 年纪差不多 | 跟自己是一代人 | 不差辈分
  cues: 同辈, 同龄, 平辈, 一起

close:
  facet: who
  says: 关系很近 | 彼此很熟 | 相处时间多 | 挺亲近的
  cues: 亲, 熟, 关系, 感情

couple:
  facet: who
  says: 跟感情有关 | 和男女之情沾边 | 让人想到爱情 | 往情侣那边想
  cues: 爱情, 情侣, 浪漫, 恋爱

family:
  facet: who
  says: 跟家人有关 | 和家里人分不开 | 让人想到家 | 往家庭那边想
  cues: 家人, 团圆, 全家, 家庭

uniform:
  facet: who
  says: 有专门的服装 | 看穿着就能认出 | 上岗要换衣服 | 有一身行头
  cues: 制服, 工作服, 服装, 穿

boss:
  facet: who
  says: 说了算 | 能管人 | 手里有权 | 别人得听着
  cues: 管, 权力, 领导, 命令

famous:
  facet: who
  says: 名气很大 | 几乎人人都知道 | 家喻户晓 | 没听过的人很少
  cues: 有名, 著名, 出名, 名气

fans:
  facet: who
  says: 有粉丝 | 有人追捧 | 有一批铁杆 | 有人特别迷
  cues: 粉丝, 追, 迷, 人气

solo:
  facet: who
  says: 一个人就行 | 不用人陪 | 可以是一个人的事 | 不需要别人参与
  cues: 一个人, 自己, 单人, 独自

duo:
  facet: who
  says: 至少得两个人 | 一个人不行 | 得有个对象 | 要有人一起
  cues: 两个人, 双方, 对方, 双人

team:
  facet: who
  says: 讲究配合 | 要组队 | 靠团队 | 有队友
  cues: 团队, 队友, 配合, 队

crowd:
  facet: who
  says: 人很多 | 挺热闹 | 让人想到人堆 | 常常一大群人
  cues: 人多, 热闹, 人群, 挤

public:
  facet: who
  says: 是公共的 | 大家都能用 | 不是私人的 | 面向大众
  cues: 公共, 大家, 公用, 公众

pet:
  facet: who
  says: 可以当宠物 | 有人养在家里 | 有人养着玩 | 有主人疼
  cues: 宠物, 养, 主人, 喂

zodiac:
  facet: who
  says: 生肖里有 | 有人属这个 | 十二年轮一回 | 十二个里占一个
  cues: 生肖, 属相, 本命年, 十二

hero:
  facet: who
  says: 是正面人物 | 算好人 | 站在正义一边 | 很多人敬佩
  cues: 英雄, 正义, 好人, 正派

villain:
  facet: who
  says: 不是好东西 | 常当反派 | 会干坏事 | 得提防着
  cues: 坏, 反派, 坏人, 邪恶

fighter:
  facet: who
  says: 很能打 | 战斗力强 | 有一身本事 | 打架不吃亏
  cues: 打, 战斗, 武功, 厉害

clever:
  facet: who
  says: 很聪明 | 脑子好使 | 智商高 | 挺机灵
  cues: 聪明, 智商, 机灵, 智慧

talker:
  facet: who
  says: 很能说 | 靠嘴吃饭 | 口才得好 | 话不少
  cues: 说, 口才, 讲, 嘴

hardwork:
  facet: who
  says: 挺辛苦 | 很不容易 | 得吃点苦 | 一点也不轻松
  cues: 辛苦, 累, 忙, 勤劳

expert:
  facet: who
  says: 很专业 | 得学好多年 | 一般人干不了 | 要有真本事
  cues: 专业, 学历, 证, 专家

rich:
  facet: who
  says: 不差钱 | 家底厚 | 挺有钱 | 日子过得阔
  cues: 有钱, 富, 财富, 豪

royal:
  facet: who
  says: 跟皇家有关 | 让人想到宫廷 | 和王室沾边 | 往宫里想
  cues: 皇, 宫, 王, 贵族

xiyou:
  facet: who
  says: 西游记里有 | 跟取经故事有关 | 出自四大名著 | 暑假重播的那部剧里有
  cues: 西游, 取经, 西天, 名著

sanguo:
  facet: who
  says: 三国里的 | 生在乱世 | 四大名著里有 | 东汉末年的
  cues: 三国, 乱世, 东汉, 演义

novel:
  facet: who
  says: 出自小说 | 书里写过 | 原著很有名 | 被拍成过电视剧
  cues: 小说, 名著, 原著, 书

cartoon:
  facet: who
  says: 动画里有 | 是卡通形象 | 看动画片认识的 | 有很多周边
  cues: 动画, 卡通, 动漫, 周边

myth:
  facet: who
  says: 传说里的 | 跟神话有关 | 老故事里常有 | 带点神秘色彩
  cues: 神话, 传说, 神, 仙

fairytale:
  facet: who
  says: 童话里有 | 睡前故事里听过 | 故事书里常见 | 小朋友的绘本里有
  cues: 童话, 故事, 绘本, 格林

unreal:
  facet: who
  says: 现实里没有 | 是想象出来的 | 谁也没见过真的 | 是虚构的
  cues: 虚构, 想象, 不存在, 幻想

magic:
  facet: who
  says: 有神奇的本领 | 能力超出常人 | 有点法力 | 科学解释不了
  cues: 法术, 魔法, 超能力, 法力

poetry:
  facet: who
  says: 诗词里常见 | 古人爱写 | 挺有诗意 | 文人喜欢
  cues: 诗, 诗词, 诗意, 文人

idiom:
  facet: who
  says: 成语俗话里有 | 有句老话提到 | 常被拿来打比方 | 俗语里的常客
  cues: 成语, 俗话, 比喻, 歇后语

textbook:
  facet: who
  says: 课本里见过 | 上学时学过 | 老师讲过 | 考试可能考到
  cues: 课本, 课文, 学过, 背

metal:
  facet: material
  says: 有金属 | 带金属的部分 | 多半有铁或钢 | 少不了金属
  cues: 金属, 铁, 钢, 不锈钢

wood:
  facet: material
  says: 常是木头做的 | 有木制的 | 跟木材有关 | 木匠能做
  cues: 木, 木头, 木质, 实木

plastic:
  facet: material
  says: 常是塑料的 | 有塑料做的 | 多半带塑料 | 塑料的很常见
  cues: 塑料, 塑胶, 胶, 材质

glass:
  facet: material
  says: 有玻璃 | 带玻璃的部分 | 常用玻璃做 | 少不了玻璃
  cues: 玻璃, 镜, 透明, 镜片

paper:
  facet: material
  says: 是纸的 | 用纸做的 | 怕水也怕火 | 能撕开
  cues: 纸, 纸质, 撕, 张

cloth:
  facet: material
  says: 是布料做的 | 讲究面料 | 是纺织品 | 能缝能补
  cues: 布, 面料, 棉, 布料

leather:
  facet: material
  says: 有皮做的 | 真皮的比较贵 | 常用皮革 | 有皮质的
  cues: 皮, 真皮, 皮革, 牛皮

ceramic:
  facet: material
  says: 有陶瓷的 | 常是瓷的 | 瓷做的很常见 | 可以是烧制的
  cues: 陶瓷, 瓷, 陶, 烧制

rubber:
  facet: material
  says: 带橡胶 | 有胶做的部分 | 常用橡胶 | 摸着有点胶感
  cues: 橡胶, 胶, 硅胶, 胶皮

stone:
  facet: material
  says: 跟石头有关 | 和岩石沾边 | 少不了石头 | 往石头上想
  cues: 石, 石头, 岩, 砖

flour:
  facet: material
  says: 面做的 | 原料有面粉 | 得先和面 | 跟小麦有关
  cues: 面, 面粉, 面食, 和面

rice:
  facet: material
  says: 米做的 | 原料是米 | 跟稻米有关 | 离不开大米或糯米
  cues: 米, 糯米, 大米, 稻

bean:
  facet: material
  says: 跟豆子有关 | 原料是豆 | 算豆类 | 离不开豆
  cues: 豆, 黄豆, 豆制品, 大豆

milk:
  facet: material
  says: 有奶味 | 跟奶有关 | 里面有奶 | 奶香奶香的
  cues: 奶, 奶油, 牛奶, 奶香

egg:
  facet: material
  says: 里面有蛋 | 跟蛋有关 | 少不了蛋 | 有蛋香
  cues: 蛋, 鸡蛋, 蛋黄, 蛋液

pork:
  facet: material
  says: 跟猪有关 | 一般用猪肉 | 来自二师兄 | 原料出在猪身上
  cues: 猪, 猪肉, 五花, 二师兄

liquid:
  facet: material
  says: 是液体 | 能倒出来 | 会流动 | 洒了得擦
  cues: 液体, 倒, 流, 瓶

powder:
  facet: material
  says: 是粉末或颗粒 | 细细碎碎的 | 撒了不好收拾 | 怕受潮
  cues: 粉, 粉末, 颗粒, 撒

ice:
  facet: material
  says: 跟冰雪有关 | 往很冷的地方想 | 让人想到冰天雪地 | 和冰或雪分不开
  cues: 冰, 雪, 零下, 冻

fire:
  facet: material
  says: 跟火有关 | 和火分不开 | 让人想到火 | 会见到火
  cues: 火, 烧, 点燃, 火焰

air:
  facet: material
  says: 跟空气有关 | 离不开气 | 往空气那边想 | 和风或气有关
  cues: 气, 空气, 风, 吹

tiny:
  facet: size
  says: 很小 | 个头特别小 | 小小的 | 就那么一丁点
  cues: 小, 很小, 迷你, 小小

small:
  facet: size
  says: 个头不大 | 一只手拿得下 | 不占地方 | 挺小巧
  cues: 小, 小巧, 不大, 巴掌

big:
  facet: size
  says: 个头不小 | 挺大的 | 一点也不小 | 挺占地方
  cues: 大, 很大, 块头, 个头

huge:
  facet: size
  says: 特别大 | 人在跟前很渺小 | 一眼看不全 | 规模很大
  cues: 巨大, 大, 庞大, 广阔

tall:
  facet: size
  says: 很高 | 高度很突出 | 高高的 | 一点也不矮
  cues: 高, 很高, 高大, 仰

heavy:
  facet: size
  says: 很重 | 分量不轻 | 挺沉的 | 拿起来费劲
  cues: 重, 沉, 搬, 分量

lightweight:
  facet: size
  says: 很轻 | 没什么分量 | 轻飘飘的 | 拿着不费劲
  cues: 轻, 轻便, 轻巧, 飘

round:
  facet: shape
  says: 圆圆的 | 大体是圆的 | 没棱没角 | 外形圆润
  cues: 圆, 球, 圆形, 圆的

long:
  facet: shape
  says: 长长的 | 是长条形 | 形状偏长 | 比较长
  cues: 长, 条, 细长, 根

square:
  facet: shape
  says: 方方的 | 有棱有角 | 大体是方的 | 四四方方
  cues: 方, 长方, 方形, 块

flat:
  facet: shape
  says: 扁扁的 | 是扁平的 | 比较平 | 没多厚
  cues: 扁, 薄, 片, 平

pointed:
  facet: shape
  says: 有尖 | 小心被扎 | 有尖尖的地方 | 会扎人
  cues: 尖, 扎, 刺, 戳

curved:
  facet: shape
  says: 弯弯的 | 有弧度 | 不是直的 | 带弯
  cues: 弯, 弧, 弯曲, 曲线

ring:
  facet: shape
  says: 是一圈 | 能围成圈 | 绕一圈 | 中间是空的圈
  cues: 圈, 环, 绕, 套

grains:
  facet: shape
  says: 一粒一粒的 | 一颗一颗的 | 一抓一把 | 数起来费劲
  cues: 粒, 颗, 一把, 颗粒

pair:
  facet: shape
  says: 一般成对 | 通常是两个 | 有左有右 | 少一个就别扭
  cues: 一对, 一双, 两个, 左右

variety:
  facet: shape
  says: 种类很多 | 有各种款 | 花样不少 | 有好多种可以挑
  cues: 种类, 款式, 各种, 花样

red:
  facet: colour
  says: 常带红色 | 和红色有关 | 有红的 | 让人想到红色
  cues: 红, 红色, 红的, 通红

green:
  facet: colour
  says: 绿绿的 | 常是绿色 | 带绿色 | 让人想到绿色
  cues: 绿, 绿色, 青, 翠

yellow:
  facet: colour
  says: 黄黄的 | 常是黄色 | 带黄色 | 颜色偏黄
  cues: 黄, 金黄, 黄色, 金色

white:
  facet: colour
  says: 白白的 | 常是白色 | 带白色 | 颜色偏白
  cues: 白, 白色, 雪白, 白的

black:
  facet: colour
  says: 黑黑的 | 颜色很深 | 带黑色 | 颜色偏黑
  cues: 黑, 黑色, 深色, 乌

orange:
  facet: colour
  says: 橙色的 | 颜色偏橙 | 带点橘色 | 介于红黄之间
  cues: 橙, 橙色, 橘色, 橘

purple:
  facet: colour
  says: 有紫色的 | 带紫色 | 颜色偏紫 | 让人想到紫色
  cues: 紫, 紫色, 紫红, 发紫

pink:
  facet: colour
  says: 有粉色的 | 粉粉的 | 带粉色 | 让人想到粉色
  cues: 粉, 粉色, 粉红, 粉嫩

blue:
  facet: colour
  says: 带蓝色 | 蓝蓝的 | 让人想到蓝色 | 常是蓝的
  cues: 蓝, 蓝色, 蔚蓝, 湛蓝

brown:
  facet: colour
  says: 棕色的居多 | 颜色偏褐 | 带棕色 | 颜色偏棕
  cues: 棕, 褐, 棕色, 咖啡色

grey:
  facet: colour
  says: 灰灰的 | 颜色偏灰 | 常是灰色 | 带灰色
  cues: 灰, 灰色, 灰白, 灰蒙蒙

blackwhite:
  facet: colour
  says: 有黑有白 | 黑白配色 | 主要就两种颜色 | 黑白分明
  cues: 黑白, 黑, 白, 两色

colourful:
  facet: colour
  says: 颜色很多 | 五颜六色 | 什么颜色都有 | 色彩丰富
  cues: 颜色, 彩色, 五颜六色, 鲜艳

clear:
  facet: colour
  says: 是透明的 | 能透光 | 看得透 | 有点透亮
  cues: 透明, 透, 清澈, 无色

shiny:
  facet: colour
  says: 亮闪闪的 | 会反光 | 有光泽 | 光一照很亮
  cues: 闪, 亮, 反光, 光泽

patterned:
  facet: colour
  says: 有花纹 | 身上带纹路 | 花纹很好认 | 不是纯色的
  cues: 花纹, 条纹, 斑, 纹

soft:
  facet: feel
  says: 软软的 | 一按就陷 | 挺柔软 | 一点也不硬
  cues: 软, 柔软, 软乎, 柔

hard:
  facet: feel
  says: 硬硬的 | 挺硬 | 敲着有响 | 捏不动
  cues: 硬, 坚硬, 结实, 敲

crisp:
  facet: feel
  says: 脆脆的 | 咬着有响 | 口感脆 | 咬一口咔嚓
  cues: 脆, 酥, 咔嚓, 嘎嘣

sticky:
  facet: feel
  says: 黏黏的 | 有点粘 | 会粘住 | 黏糊糊
  cues: 黏, 粘, 糯, 黏糊

chewy:
  facet: feel
  says: 有嚼劲 | 得多嚼几下 | 口感弹 | 挺筋道
  cues: 嚼, 弹, 筋道, q弹

slippery:
  facet: feel
  says: 滑滑的 | 滑溜溜 | 挺滑 | 表面很顺滑
  cues: 滑, 光滑, 滑溜, 顺滑

furry:
  facet: feel
  says: 毛茸茸的 | 身上有毛 | 一身毛 | 摸着有毛
  cues: 毛, 毛茸茸, 绒, 掉毛

hot:
  facet: feel
  says: 热乎乎的 | 温度不低 | 有点烫 | 带着热气
  cues: 热, 烫, 趁热, 热乎

cold:
  facet: feel
  says: 凉凉的 | 冰冰的 | 温度低 | 透着凉气
  cues: 凉, 冰, 冷, 冰凉

iced:
  facet: feel
  says: 冰镇的更好 | 可以加冰 | 凉着更爽 | 常放冰箱
  cues: 冰镇, 加冰, 冰箱, 冰

wet:
  facet: feel
  says: 湿湿的 | 潮乎乎 | 带着水 | 一点也不干
  cues: 湿, 潮, 水汽, 湿润

dry:
  facet: feel
  says: 干干的 | 没什么水分 | 很干燥 | 一点不湿
  cues: 干, 干燥, 晒干, 缺水

oily:
  facet: feel
  says: 油不少 | 有点油 | 多了会腻 | 油乎乎的
  cues: 油, 腻, 油腻, 肥

fragile:
  facet: feel
  says: 容易坏 | 怕摔 | 得轻拿轻放 | 经不起磕碰
  cues: 碎, 摔, 易碎, 破

elastic:
  facet: feel
  says: 有弹性 | 能弹回来 | 弹性不错 | 变形了能恢复
  cues: 弹, 弹性, 拉, 弹力

foam:
  facet: feel
  says: 有泡泡 | 会起泡 | 能看到泡沫 | 会冒泡
  cues: 泡, 泡沫, 气泡, 起泡

pain:
  facet: feel
  says: 会疼 | 有点痛 | 跟疼分不开 | 多少得受点罪
  cues: 疼, 痛, 疼痛, 哎哟

comfy:
  facet: feel
  says: 很舒服 | 图个舒适 | 让人自在 | 舒坦得很
  cues: 舒服, 舒适, 自在, 宽松

sweet:
  facet: taste
  says: 甜甜的 | 有甜味 | 糖分不少 | 味道偏甜
  cues: 甜, 糖, 甜味, 甜的

sour:
  facet: taste
  says: 带点酸 | 酸酸的 | 有酸味 | 怕酸的人慎重
  cues: 酸, 酸味, 酸甜, 开胃

spicy:
  facet: taste
  says: 有辣味 | 可以很辣 | 辣得过瘾 | 不能吃辣的要小心
  cues: 辣, 麻辣, 香辣, 辣味

salty:
  facet: taste
  says: 咸口的 | 有咸味 | 味道偏咸 | 盐没少放
  cues: 咸, 盐, 咸味, 咸香

bitter:
  facet: taste
  says: 有点苦 | 带苦味 | 入口发苦 | 怕苦的人不爱
  cues: 苦, 苦味, 涩, 苦涩

umami:
  facet: taste
  says: 很鲜 | 味道鲜美 | 吃的就是鲜 | 鲜味足
  cues: 鲜, 鲜美, 鲜味, 鲜嫩

mild:
  facet: taste
  says: 味道清淡 | 本身没多大味 | 口味不重 | 淡淡的
  cues: 清淡, 淡, 没味, 清爽

flavours:
  facet: taste
  says: 有好多口味 | 口味可以选 | 各有各爱的口味 | 不止一种味道
  cues: 口味, 味道, 原味, 多种

fragrant:
  facet: smell
  says: 闻着香 | 有香味 | 香香的 | 闻起来不错
  cues: 香, 香味, 闻, 芳香

smelly:
  facet: smell
  says: 味儿很大 | 气味冲 | 有人闻不惯 | 老远就闻得到
  cues: 臭, 味大, 冲, 刺鼻

loud:
  facet: sound
  says: 声音很大 | 挺吵 | 动静不小 | 老远就听得见
  cues: 吵, 响, 大声, 噪音

quiet:
  facet: sound
  says: 很安静 | 没什么声音 | 静悄悄的 | 不吵不闹
  cues: 安静, 静, 无声, 悄悄

sound:
  facet: sound
  says: 会出声 | 能听到声音 | 耳朵能注意到 | 有响动
  cues: 声音, 响, 听, 声

call:
  facet: sound
  says: 叫声好认 | 会叫 | 一叫就知道是它 | 有人会学它叫
  cues: 叫, 叫声, 鸣, 吼

music:
  facet: sound
  says: 跟音乐有关 | 有旋律或节奏 | 离不开音乐 | 讲究节拍
  cues: 音乐, 歌, 旋律, 节奏

blown:
  facet: sound
  says: 要用嘴吹 | 靠一口气 | 费肺活量 | 得鼓着气来
  cues: 吹, 气, 肺活量, 管

strings:
  facet: sound
  says: 有弦 | 靠弦发声 | 得调弦 | 弦断了就不行
  cues: 弦, 琴, 拨, 调音

struck:
  facet: sound
  says: 靠敲打 | 要敲才响 | 打出节奏 | 得敲对点
  cues: 敲, 打, 击, 打击

fly:
  facet: moves
  says: 会飞 | 能上天 | 能在空中待着 | 可以离开地面
  cues: 飞, 天上, 飞行, 空中

swim:
  facet: moves
  says: 会游泳 | 水性好 | 能在水里游 | 下水不怕
  cues: 游, 游泳, 水里, 潜

crawl:
  facet: moves
  says: 会爬 | 爬着走 | 贴着地走 | 爬来爬去
  cues: 爬, 爬行, 蠕动, 趴

jump:
  facet: moves
  says: 跟蹦跳有关 | 少不了跳 | 弹跳很重要 | 有腾空的时候
  cues: 跳, 蹦, 弹跳, 跃

climb:
  facet: moves
  says: 会往上爬 | 擅长攀爬 | 能爬高 | 攀高不在话下
  cues: 爬树, 攀, 爬高, 上树

fast:
  facet: moves
  says: 速度快 | 快得很 | 嗖一下 | 一般人追不上
  cues: 快, 速度, 飞快, 追

slow:
  facet: moves
  says: 慢悠悠的 | 速度不快 | 不着急 | 节奏慢
  cues: 慢, 缓慢, 慢悠悠, 慢吞吞

spin:
  facet: moves
  says: 会转 | 转个不停 | 有转动的部分 | 要转起来
  cues: 转, 旋转, 转动, 转圈

updown:
  facet: moves
  says: 有上有下 | 会上上下下 | 一会高一会低 | 能上能下
  cues: 上下, 升, 降, 起伏

float:
  facet: moves
  says: 能浮在水上 | 在水面上走 | 漂在水上 | 沉了就糟了
  cues: 浮, 漂, 水上, 水面

falls:
  facet: moves
  says: 会从上面落下来 | 往下掉 | 从天而降 | 会落到地上
  cues: 落, 掉, 降, 飘

flows:
  facet: moves
  says: 会流动 | 一直在流 | 水往低处走 | 流个不停
  cues: 流, 流动, 流淌, 水流

ridden:
  facet: moves
  says: 可以骑 | 能骑着走 | 得跨上去 | 骑上就走
  cues: 骑, 跨, 坐骑, 骑行

rails:
  facet: moves
  says: 有轨道 | 走固定的线 | 不能随便拐弯 | 沿着线路走
  cues: 轨道, 线路, 轨, 站

herd:
  facet: moves
  says: 常常成群 | 很少单独出现 | 一来一群 | 喜欢扎堆
  cues: 群, 成群, 一群, 扎堆

bites:
  facet: moves
  says: 会咬人 | 小心被它伤到 | 惹急了会攻击 | 别随便招惹
  cues: 咬, 攻击, 伤人, 蜇

predator:
  facet: moves
  says: 吃肉的 | 会捕猎 | 是个猎手 | 别的动物怕它
  cues: 吃肉, 捕猎, 猎, 食肉

grazer:
  facet: moves
  says: 吃素的 | 爱吃植物 | 主要吃草或叶子 | 不靠捕猎
  cues: 吃草, 吃素, 食草, 草

seeds:
  facet: part
  says: 里面有籽 | 带籽 | 能看到籽 | 籽不止一颗
  cues: 籽, 子, 吐籽, 种子

pit:
  facet: part
  says: 里面有核 | 要吐核 | 中间那块不能吃 | 吃完剩个核
  cues: 核, 吐核, 果核, 去核

shell:
  facet: part
  says: 有壳 | 外面一层硬的 | 带着壳 | 壳挺硬
  cues: 壳, 硬壳, 外壳, 剥壳

filling:
  facet: part
  says: 里面有馅 | 有内容包在里头 | 馅很关键 | 咬开才见真章
  cues: 馅, 包, 馅料, 夹

bones:
  facet: part
  says: 有骨头 | 要吐骨头或刺 | 得小心骨头 | 吃完剩一堆骨头
  cues: 骨头, 骨, 刺, 啃

leafy:
  facet: part
  says: 叶子多 | 主要看叶子 | 一片片叶子 | 叶子很好认
  cues: 叶, 叶子, 叶片, 绿叶

legs4:
  facet: part
  says: 四条腿 | 有四只脚 | 四脚着地 | 腿有两对
  cues: 四条腿, 四脚, 腿, 四肢

tail:
  facet: part
  says: 有尾巴 | 后面拖着尾巴 | 尾巴会动 | 长着尾巴
  cues: 尾巴, 尾, 摇尾, 甩

wings:
  facet: part
  says: 有翅膀 | 长着翅膀 | 带一对翼 | 两边有翅
  cues: 翅膀, 翅, 翼, 扇

horns:
  facet: part
  says: 头上有角 | 长角 | 有犄角 | 角很显眼
  cues: 角, 犄角, 顶, 长角

eggs:
  facet: part
  says: 会下蛋或产卵 | 是卵生的 | 从卵里孵出来 | 不是胎生的
  cues: 蛋, 卵, 孵, 下蛋

wheels:
  facet: part
  says: 有轮子 | 靠轮子走 | 轮子会转 | 底下带轮
  cues: 轮, 轮子, 轮胎, 车轮

handle:
  facet: part
  says: 有把手 | 带个柄 | 有地方握 | 有个把儿
  cues: 把, 柄, 把手, 手柄

lid:
  facet: part
  says: 有盖 | 带盖子 | 用完记得盖上 | 先开盖
  cues: 盖, 盖子, 拧, 掀

buttons:
  facet: part
  says: 有按键 | 要按一下 | 按了才有反应 | 上面有按钮
  cues: 按, 按钮, 按键, 开关

screen:
  facet: part
  says: 有屏幕 | 要看屏幕 | 带显示屏 | 盯久了费眼
  cues: 屏幕, 屏, 显示, 画面

cord:
  facet: part
  says: 带根线 | 有绳或线 | 线容易缠 | 少不了一根线
  cues: 线, 绳, 缠, 绳子

pocket:
  facet: part
  says: 有口袋 | 带兜 | 有地方揣东西 | 能塞点小东西
  cues: 口袋, 兜, 揣, 插兜

sleeves:
  facet: part
  says: 有袖子 | 胳膊要伸进去 | 带两只袖 | 袖长要合适
  cues: 袖, 袖子, 长袖, 袖口

ball:
  facet: part
  says: 跟球有关 | 离不开球 | 眼睛得盯着球 | 有个球
  cues: 球, 打球, 球场, 传球

racket:
  facet: part
  says: 手里要拿家伙 | 得挥起来 | 要挥杆或挥拍 | 空手玩不了
  cues: 拍, 杆, 挥, 球拍

net:
  facet: part
  says: 有网 | 跟一张网有关 | 少不了网 | 能看到网
  cues: 网, 球网, 过网, 网眼

cards:
  facet: part
  says: 要用牌 | 手里有牌 | 牌很关键 | 先发牌或摸牌
  cues: 牌, 发牌, 出牌, 洗牌

board:
  facet: part
  says: 有棋盘 | 要一步一步走 | 轮流走子 | 得摆开棋子
  cues: 棋, 棋盘, 棋子, 下棋

bottled:
  facet: part
  says: 常装在瓶里 | 一瓶一瓶卖 | 有瓶装的 | 瓶瓶罐罐里有它
  cues: 瓶, 罐, 瓶装, 一瓶

packet:
  facet: part
  says: 有袋装的 | 拆开包装就行 | 一包一包卖 | 常带包装
  cues: 袋, 包装, 一包, 拆

bowl:
  facet: part
  says: 用碗装 | 一碗一碗的 | 来一碗 | 端着碗吃
  cues: 碗, 一碗, 盛, 大碗

skewer:
  facet: part
  says: 有根签或棍 | 可以串着 | 举着吃 | 吃完剩根棍
  cues: 串, 签, 棍, 竹签

seats:
  facet: part
  says: 有很多座位 | 进去先找座 | 大家坐着 | 得找个位子
  cues: 座位, 座, 位子, 坐

password:
  facet: part
  says: 跟密码有关 | 和验证身份有关 | 要防着被人盗用 | 跟安全有关
  cues: 密码, 验证, 登录, 账户

plot:
  facet: part
  says: 有情节 | 讲故事的 | 怕被剧透 | 有主角
  cues: 剧情, 情节, 故事, 主角

pictures:
  facet: part
  says: 有图 | 主要看画面 | 图像很重要 | 是用眼睛欣赏的
  cues: 图, 画, 图片, 画面

numbers:
  facet: part
  says: 上面有数字 | 带着号码 | 有一串数 | 数字很关键
  cues: 数字, 号码, 号, 编号

cheap:
  facet: cost
  says: 不贵 | 花不了几个钱 | 挺便宜 | 价格亲民
  cues: 便宜, 不贵, 几块, 实惠

pricey:
  facet: cost
  says: 不便宜 | 挺花钱 | 价格偏高 | 钱包会疼
  cues: 贵, 值钱, 高档, 奢侈

free:
  facet: cost
  says: 不花钱 | 一般不用掏钱 | 用不着付费 | 跟花钱没关系
  cues: 免费, 不要钱, 白, 不花钱

paid:
  facet: cost
  says: 一般要花钱 | 得付费 | 不是免费的 | 要掏钱
  cues: 花钱, 收费, 付费, 费用

byweight:
  facet: cost
  says: 论斤卖 | 要称重 | 按分量算钱 | 买的时候上秤
  cues: 斤, 称, 称重, 秤

brands:
  facet: cost
  says: 牌子很多 | 有人认品牌 | 有大牌也有平价 | 价钱差别很大
  cues: 牌子, 品牌, 大牌, 名牌

member:
  facet: cost
  says: 可以办会员 | 会劝你充值 | 有会员更划算 | 常推销会员
  cues: 会员, 办卡, 充值, vip

cute:
  facet: feeling
  says: 很可爱 | 萌萌的 | 挺招人喜欢 | 看着心都化了
  cues: 可爱, 萌, 呆萌, 讨喜

pretty:
  facet: feeling
  says: 很好看 | 颜值高 | 挺漂亮 | 赏心悦目
  cues: 好看, 漂亮, 美, 颜值

scary:
  facet: feeling
  says: 有点吓人 | 有人很怕 | 胆小的受不了 | 让人心里发毛
  cues: 怕, 吓人, 恐怖, 可怕

danger:
  facet: feeling
  says: 跟危险沾边 | 有点危险 | 弄不好会出事 | 不能大意
  cues: 危险, 安全, 受伤, 小心

annoying:
  facet: feeling
  says: 挺烦人 | 没人喜欢 | 碰上就头疼 | 招人嫌
  cues: 烦, 讨厌, 嫌, 头疼

happy:
  facet: feeling
  says: 让人开心 | 是件高兴事 | 心情会变好 | 想想就乐
  cues: 开心, 高兴, 快乐, 幸福

sad:
  facet: feeling
  says: 让人难过 | 心里不好受 | 有点伤感 | 带点心酸
  cues: 难过, 伤心, 哭, 伤感

nervous:
  facet: feeling
  says: 让人紧张 | 有点压力 | 心里会打鼓 | 让人不太踏实
  cues: 紧张, 压力, 忐忑, 焦虑

thrill:
  facet: feeling
  says: 很刺激 | 心跳加速 | 让人想尖叫 | 胆大的喜欢
  cues: 刺激, 心跳, 尖叫, 胆

funny:
  facet: feeling
  says: 挺搞笑 | 能把人逗乐 | 自带喜感 | 笑点不少
  cues: 搞笑, 笑, 逗, 幽默

lucky:
  facet: feeling
  says: 寓意好 | 图个吉利 | 挺喜庆 | 有好彩头
  cues: 吉利, 喜庆, 吉祥, 寓意

formal:
  facet: feeling
  says: 比较正式 | 显得郑重 | 正经场合会有 | 不能太随便
  cues: 正式, 庄重, 正经, 严肃

casual:
  facet: feeling
  says: 很休闲 | 比较随意 | 不太正式 | 日常风
  cues: 休闲, 随意, 日常, 百搭

elegant:
  facet: feeling
  says: 很优雅 | 显气质 | 挺有格调 | 透着雅致
  cues: 优雅, 气质, 高雅, 格调

cool:
  facet: feeling
  says: 很帅 | 挺酷 | 很拉风 | 有范儿
  cues: 帅, 酷, 拉风, 范

addictive:
  facet: feeling
  says: 容易上瘾 | 一开始就停不下来 | 让人上头 | 很难戒
  cues: 上瘾, 停不下, 上头, 沉迷

divisive:
  facet: feeling
  says: 有人爱有人嫌 | 评价两极 | 不是人人都接受 | 喜欢的特别喜欢
  cues: 争议, 两极, 受不了, 有人爱

traditional:
  facet: feeling
  says: 很传统 | 老一辈传下来的 | 有文化底蕴 | 是老讲究
  cues: 传统, 文化, 非遗, 习俗

homely:
  facet: feeling
  says: 很家常 | 家里就能做 | 普通人家常吃 | 妈妈可能会做
  cues: 家常, 家里, 妈妈, 自己做

handy:
  facet: feeling
  says: 很方便 | 省事 | 能省不少麻烦 | 用过就离不开
  cues: 方便, 省事, 实用, 便捷

strong:
  facet: feeling
  says: 力气大 | 很强壮 | 劲儿不小 | 身板结实
  cues: 力气, 壮, 强壮, 力量

fierce:
  facet: feeling
  says: 很凶 | 不好惹 | 挺凶猛 | 气势吓人
  cues: 凶, 猛, 凶猛, 霸气

gentle:
  facet: feeling
  says: 性子温和 | 脾气好 | 挺温顺 | 看着没攻击性
  cues: 温顺, 温柔, 温和, 老实

scenic:
  facet: feeling
  says: 风景好 | 景色很美 | 看了心旷神怡 | 值得去看看
  cues: 风景, 景色, 美景, 壮观

awkward:
  facet: feeling
  says: 有点尴尬 | 不想被人看见 | 挺不好意思 | 当众就社死了
  cues: 尴尬, 社死, 丢人, 不好意思

unseen:
  facet: feeling
  says: 摸不着 | 没有实体 | 抓不到手里 | 不是个物件
  cues: 摸不着, 无形, 抽象, 虚拟

reflex:
  facet: feeling
  says: 不由自主 | 很难控制 | 说来就来 | 想忍也难
  cues: 忍不住, 控制, 本能, 突然

important:
  facet: feeling
  says: 很重要 | 少了可不行 | 不能小看它 | 挺要紧的
  cues: 重要, 必须, 关键, 必需

common:
  facet: feeling
  says: 很常见 | 一点不稀奇 | 大家都不陌生 | 挺平常的
  cues: 常见, 普通, 到处, 普遍

hightech:
  facet: feeling
  says: 科技含量高 | 挺先进 | 有科技感 | 靠技术撑着
  cues: 科技, 先进, 智能, 高科技

disaster:
  facet: feeling
  says: 会造成损失 | 破坏力大 | 可能上新闻 | 算灾害
  cues: 灾, 灾害, 破坏, 损失

faith:
  facet: feeling
  says: 跟信仰有关 | 有人很信这个 | 带点宗教色彩 | 让人想到虔诚
  cues: 信仰, 拜, 佛, 宗教

social:
  facet: feeling
  says: 跟人际关系有关 | 要和人打交道 | 牵涉到别人 | 和人与人相处有关
  cues: 社交, 人情, 关系, 朋友

building:
  facet: kind
  says: 是建筑 | 是人修建的 | 盖起来费了不少工夫 | 当初得先画图纸
  cues: 建筑, 修建, 盖, 工程

genre:
  facet: kind
  says: 是一种类型 | 底下有很多作品 | 各有各的代表作 | 有人专好这一口
  cues: 类型, 题材, 作品, 风格

supernatural:
  facet: kind
  says: 不是普通人 | 不是凡人 | 来历不一般 | 别当常人看
  cues: 非人, 妖, 神, 超自然

capital:
  facet: where
  says: 在北京 | 去首都能看到 | 北京人很熟 | 到北京玩可以去
  cues: 北京, 首都, 京城, 帝都

nearby:
  facet: where
  says: 家附近可能就有 | 到处都有 | 不用跑多远 | 哪个城市都有
  cues: 附近, 楼下, 到处, 家门口

limb:
  facet: where
  says: 跟肢体动作有关 | 身体得动起来 | 动作很关键 | 讲究姿势
  cues: 动作, 姿势, 肢体, 身体

anyone:
  facet: when
  says: 谁都可能碰上 | 很多人经历过 | 不分男女 | 不是什么稀罕事
  cues: 经历, 谁都, 人人, 遇到

passes:
  facet: when
  says: 过一阵会好 | 总会过去的 | 缓一缓就好些 | 不会一直这样
  cues: 恢复, 缓, 过去, 好转

schooldays:
  facet: when
  says: 学生时代的回忆 | 上学那会儿常有 | 毕业后会怀念 | 让人想起读书时
  cues: 学生时代, 青春, 同学, 当年

memory:
  facet: when
  says: 会留下回忆 | 让人忘不了 | 多年后还会想起 | 印象很深
  cues: 回忆, 难忘, 记得, 怀念

exercise:
  facet: use
  says: 体育课上可能有 | 操场上见得到 | 体育老师会教 | 在学校里练过
  cues: 体育课, 操场, 体测, 运动会

booking:
  facet: use
  says: 最好提前订 | 可以预约 | 临时去不一定有 | 得早做安排
  cues: 预约, 订, 提前, 预订

manual:
  facet: use
  says: 得自己动手 | 全靠手上功夫 | 手得跟着忙 | 离不开双手
  cues: 动手, 手动, 手工, 双手

affects:
  facet: use
  says: 影响状态 | 会耽误事 | 让人没精神 | 干什么都不得劲
  cues: 状态, 影响, 没精神, 耽误

adult:
  facet: who
  says: 是成年人 | 一般是大人 | 小孩当不了 | 得到一定年纪
  cues: 成年, 大人, 成人, 年纪

known:
  facet: who
  says: 生活里常打交道 | 身边就可能有 | 很多人都认识一个 | 平时能遇到
  cues: 身边, 认识, 打交道, 遇到

allages:
  facet: who
  says: 老少都合适 | 不挑年龄 | 大人小孩都行 | 多大岁数都可以
  cues: 老少, 年龄, 大众, 全民

parts:
  facet: part
  says: 有好几部 | 出了不止一代 | 是一个系列 | 续作不少
  cues: 系列, 续集, 几部, 几代

catchphrase:
  facet: part
  says: 有句话很出名 | 有句话一说就知道 | 名句很多人会背 | 有招牌语录
  cues: 台词, 口头禅, 名言, 语录

signature:
  facet: part
  says: 有标志性的装备 | 随身的东西很好认 | 看道具就知道是谁 | 有件招牌家伙
  cues: 装备, 道具, 法宝, 兵器

looks:
  facet: feeling
  says: 影响外貌 | 关系到颜值 | 照镜子会注意到 | 爱美的人很在意
  cues: 外貌, 颜值, 形象, 长相

serious:
  facet: feeling
  says: 不能开玩笑 | 得认真对待 | 马虎不得 | 是件正经事
  cues: 认真, 严谨, 仔细, 马虎

negative:
  facet: feeling
  says: 不是什么好事 | 偏负面 | 没人喜欢这样 | 让人不痛快
  cues: 负面, 不爽, 难受, 郁闷

homegrown:
  facet: who
  says: 是中国的 | 不是外国的 | 咱们本土的 | 中国人都不陌生
  cues: 中国, 本土, 国产, 咱们

innate:
  facet: who
  says: 不用花钱买 | 是身体自带的 | 每个人的不太一样 | 别人身上也有
  cues: 天生, 自带, 人人, 身上

seasonal:
  facet: who
  says: 一年来一回 | 是四季之一 | 大概三个月 | 每年都会轮到
  cues: 季节, 四季, 换季, 月份
