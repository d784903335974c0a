# What words can have in common. `says` are clues true of every such word; `cues` are terms that express it.

edible:
  facet: kind
  says: 可以吃 | 是吃的 | 能吃进肚子里 | 我吃过
  cues: 吃, 食物, 嘴, 尝, 美食

fruit:
  facet: kind
  says: 是一种水果 | 水果店有卖 | 买水果时见过 | 水果摊上有
  cues: 水果, 果盘, 果肉, 鲜果

veg:
  facet: kind
  says: 是素的 | 算蔬菜 | 吃素的人也能吃 | 不是肉
  cues: 蔬菜, 素, 青菜, 素菜

dish:
  facet: kind
  says: 是一道菜 | 饭馆里能点 | 菜单上见过 | 下馆子可能会点
  cues: 菜, 饭馆, 菜单, 点菜, 餐厅

staple:
  facet: kind
  says: 能当主食 | 很顶饱 | 碳水不少 | 吃了管饱
  cues: 主食, 饱, 碳水, 管饱

streetfood:
  facet: kind
  says: 算是小吃 | 路边摊上有 | 美食街能买到 | 街边小店常卖
  cues: 小吃, 路边, 摊, 夜市, 街边

snack:
  facet: kind
  says: 算零食 | 嘴馋了来点 | 没事就想吃两口 | 解馋用的
  cues: 零食, 馋, 零嘴, 追剧

dessert:
  facet: kind
  says: 算甜品 | 饭后想来一个 | 爱吃甜的会喜欢 | 能当下午茶
  cues: 甜品, 甜点, 下午茶, 点心

drink:
  facet: kind
  says: 是喝的 | 能倒进杯子里 | 可以来一杯 | 我喝过
  cues: 喝, 饮料, 杯, 饮品

alcohol:
  facet: kind
  says: 有度数 | 喝多了会醉 | 开车不能碰 | 小孩不能喝
  cues: 酒, 醉, 度数, 干杯, 上头

seasoning:
  facet: kind
  says: 调味用的 | 吃饭做菜会放点 | 提味的 | 一般不空口吃
  cues: 调料, 调味, 佐料, 提味

meat:
  facet: kind
  says: 是荤的 | 吃素的人不碰 | 吃它算吃肉 | 爱吃肉的人喜欢
  cues: 肉, 荤, 肉类, 荤菜

animal:
  facet: kind
  says: 是一种动物 | 是活的 | 有生命，会动 | 它也要吃东西
  cues: 动物, 活的, 生物, 生命

mammal:
  facet: kind
  says: 是哺乳动物 | 小时候吃奶 | 是胎生的 | 不是蛋里孵出来的
  cues: 哺乳, 胎生, 吃奶, 兽

bird:
  facet: kind
  says: 属于鸟类 | 长着羽毛 | 有羽毛有翅膀 | 两条腿，有羽毛
  cues: 鸟, 羽毛, 喙, 禽

bug:
  facet: kind
  says: 算是虫子 | 怕虫的人会躲 | 腿比人多 | 是一种小虫子
  cues: 虫, 昆虫, 虫子, 触角

fish:
  facet: kind
  says: 是一种鱼 | 用鳃呼吸 | 身上有鳍 | 离了水活不久
  cues: 鱼, 鳃, 鳍, 鳞

plant:
  facet: kind
  says: 是植物 | 是一种植物 | 要阳光和水 | 会光合作用
  cues: 植物, 叶, 根, 种, 浇水

flower:
  facet: kind
  says: 会开花 | 开的时候很好看 | 有花瓣 | 开花了有人去拍照
  cues: 花, 开花, 花瓣, 赏, 盛开

tree:
  facet: kind
  says: 是一种树 | 有树干 | 能长很多年 | 能长得比人高
  cues: 树, 树干, 枝, 木

weather:
  facet: kind
  says: 跟天气有关 | 天气预报里会提到 | 气象台会说到 | 聊天气会聊到
  cues: 天气, 预报, 气象, 老天

natural:
  facet: kind
  says: 大自然里的 | 不是人造的 | 天然的 | 没有人类的时候就有了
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
  says: 是个工具 | 干活用得上 | 要用的时候找不到很急 | 算一种工具
  cues: 工具, 干活, 省力, 家伙

daily:
  facet: kind
  says: 算日用品 | 平时生活里用得到 | 很多人家里都备着 | 家里常用
  cues: 日用, 生活, 日常, 常用

container:
  facet: kind
  says: 能装东西 | 里面可以放东西 | 能装满 | 装东西用的
  cues: 装, 容器, 盛, 收纳

garment:
  facet: kind
  says: 是穿的 | 商场里能买来穿 | 有尺码 | 买之前最好试试
  cues: 穿, 衣服, 尺码, 试穿

shoes:
  facet: kind
  says: 穿在脚上 | 得合脚才行 | 分左右脚 | 要看码数
  cues: 鞋, 脚, 码, 合脚

accessory:
  facet: kind
  says: 算配饰 | 搭衣服用得上 | 打扮的时候会用 | 可以拿来搭配
  cues: 配饰, 搭配, 饰品, 造型

cosmetic:
  facet: kind
  says: 爱美的人会用 | 化妆品店有卖 | 梳妆台上常见 | 美妆博主会推荐
  cues: 化妆, 美妆, 护肤, 爱美

bodypart:
  facet: kind
  says: 是身体的一部分 | 长在人身上 | 我身上就有 | 人人都有
  cues: 身体, 部位, 器官, 身上

ailment:
  facet: kind
  says: 身体不舒服 | 碰上了挺难受 | 身体出毛病了 | 严重了得看医生
  cues: 病, 难受, 不舒服, 症状

medical:
  facet: kind
  says: 跟看病有关 | 医院里常见 | 身体出问题才会想到 | 医生很熟悉
  cues: 医院, 看病, 治, 药, 病人

person:
  facet: kind
  says: 是人 | 是一类人 | 是个人，不是东西 | 说的是某种人
  cues: 人, 身份, 称呼, 一类人

job:
  facet: kind
  says: 是一种职业 | 靠这个挣钱 | 是份工作 | 有人是干这行的
  cues: 职业, 工作, 工资, 行业

relative:
  facet: kind
  says: 是家里人 | 算亲属 | 过年会见到 | 跟我是一家人
  cues: 亲戚, 家人, 亲人, 亲属

place:
  facet: kind
  says: 是个地方 | 可以去 | 有人去过 | 是个地点
  cues: 地方, 地点, 场所, 去

shop:
  facet: kind
  says: 是做生意的地方 | 去了一般要消费 | 有顾客 | 要开门营业
  cues: 店, 老板, 顾客, 消费, 生意

city:
  facet: kind
  says: 是个城市 | 很多人住在那儿 | 那边有机场 | 天气预报会报到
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
  says: 能载人 | 人能坐上去 | 能把人送到别处 | 算一种交通工具
  cues: 交通, 出行, 坐, 载人, 代步

sport:
  facet: kind
  says: 是一项运动 | 算体育运动 | 有人专门练这个 | 有这个项目的比赛
  cues: 运动, 锻炼, 体育, 健身

game:
  facet: kind
  says: 是一种游戏 | 是玩的 | 得先懂规则 | 可以玩一局
  cues: 游戏, 玩, 规则, 一局

toy:
  facet: kind
  says: 是拿来玩的 | 算玩具 | 小孩爱玩 | 玩具店可能有
  cues: 玩具, 玩, 哄孩子, 玩意

instrument:
  facet: kind
  says: 是乐器 | 能演奏 | 有人专门学这个 | 可以用来伴奏
  cues: 乐器, 演奏, 曲子, 伴奏

show:
  facet: kind
  says: 是一种表演 | 有观众 | 有人在台上演 | 看完会鼓掌
  cues: 表演, 观众, 演出, 节目

art:
  facet: kind
  says: 跟艺术有关 | 有点文艺 | 需要点艺术细胞 | 搞文艺的人喜欢
  cues: 艺术, 文艺, 审美, 才艺

reading:
  facet: kind
  says: 是拿来读的 | 上面有字 | 得识字才行 | 主要是看字
  cues: 读, 看书, 文字, 阅读

stationery:
  facet: kind
  says: 算文具 | 文具店有卖 | 书桌上常见 | 学生或者上班的会用
  cues: 文具, 文具店, 书桌, 办公

subject:
  facet: kind
  says: 是一门课 | 有老师教 | 课表上有 | 有人擅长有人头疼
  cues: 课, 科目, 学科, 课表

document:
  facet: kind
  says: 是一种凭证 | 能证明点什么 | 得收好，别弄丢 | 有时要拿给人看
  cues: 证, 凭证, 证明, 出示

gadget:
  facet: kind
  says: 是电子产品 | 里面有电路 | 算数码设备 | 有各种型号
  cues: 电子, 数码, 设备, 芯片

app:
  facet: kind
  says: 是个软件 | 手机上能装 | 要下载 | 时不时要更新
  cues: 软件, 应用, app, 下载, 账号

character:
  facet: kind
  says: 是个角色 | 故事里的角色 | 很多人知道这个角色 | 电视上见过
  cues: 角色, 人物, 故事, 形象

historic:
  facet: kind
  says: 历史上真有其人 | 是历史人物 | 早就不在世了 | 历史书上能查到
  cues: 历史, 古人, 名人, 朝代

festival:
  facet: kind
  says: 是个节日 | 一年一次 | 每年都过 | 到那天朋友圈会刷屏
  cues: 节, 节日, 过节, 日历

activity:
  facet: kind
  says: 是一件事 | 是个动词 | 是人会做的事 | 不是东西，是件事
  cues: 事, 行为, 动作, 活动

event:
  facet: kind
  says: 有流程 | 得提前准备 | 算个活动 | 有人参加
  cues: 场合, 流程, 参加, 举行

emotion:
  facet: kind
  says: 是一种感受 | 是心里的感觉 | 是一种情绪 | 脸上藏不住
  cues: 情绪, 心情, 感觉, 心里

kitchen:
  facet: where
  says: 厨房里常见 | 厨房里少不了 | 做饭的人很熟 | 进厨房就能见到
  cues: 厨房, 做饭, 灶, 下厨

home:
  facet: where
  says: 家里能见到 | 一般在屋里 | 不用出门就能见到 | 很多人家都有
  cues: 家里, 屋里, 家用, 室内

bedroom:
  facet: where
  says: 卧室里常见 | 离床不远 | 睡觉那屋有 | 我卧室里就有
  cues: 卧室, 床, 房间, 床头

bathroom:
  facet: where
  says: 卫生间里有 | 洗手间里常见 | 一般在卫生间 | 我家卫生间就有
  cues: 卫生间, 浴室, 厕所, 洗漱

lounge:
  facet: where
  says: 客厅里常见 | 客人进屋就能看到 | 一般放客厅 | 我家客厅就有
  cues: 客厅, 客人, 厅, 摆

table:
  facet: where
  says: 饭桌上常见 | 吃饭时能见到 | 吃饭的时候用得上 | 饭店桌上有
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
  says: 跟学校有关 | 让我想到校园 | 上过学的都熟 | 学生很熟悉
  cues: 学校, 校园, 学生, 上学

classroom:
  facet: where
  says: 让我想到教室 | 上学的时候很熟 | 学生都知道 | 让我想到以前班上
  cues: 教室, 上课, 课堂, 班

college:
  facet: where
  says: 跟大学有关 | 大学生很熟 | 上大学会接触到 | 让我想到大学
  cues: 大学, 大学生, 高校, 校园

office:
  facet: where
  says: 跟上班有关 | 打工人很熟 | 让我想到公司 | 上班的人都懂
  cues: 上班, 公司, 职场, 办公室

street:
  facet: where
  says: 街上能见到 | 出门能碰到 | 大街上就有 | 走在路上能看见
  cues: 街, 马路, 路上, 路边

urban:
  facet: where
  says: 城里常见 | 大城市里多 | 市区里常见 | 城里人很熟
  cues: 城里, 城市, 市区, 市中心

rural:
  facet: where
  says: 农村常见 | 乡下比较多 | 村里人很熟 | 回老家能见到
  cues: 农村, 乡下, 村, 老家

field:
  facet: where
  says: 是种出来的 | 地里长的 | 农民会种 | 有收成的时候
  cues: 种, 地里, 农民, 田

ontree:
  facet: where
  says: 长在树上 | 从树上摘的 | 树上结的 | 熟了还挂在树上
  cues: 树上, 摘, 枝头, 果园

underground:
  facet: where
  says: 在地底下 | 在地下 | 得往地下找 | 不在地面上
  cues: 地下, 土里, 挖, 地底

sea:
  facet: where
  says: 跟海有关 | 让我想到海 | 离海很近 | 说到海会想起来
  cues: 海, 大海, 海边, 海洋

aquatic:
  facet: where
  says: 生活在水里 | 离不开水 | 水里的 | 水里才找得到
  cues: 水里, 水, 河, 水产

water:
  facet: where
  says: 跟水有关 | 少不了水 | 没水不行 | 让我想到水
  cues: 水, 湿, 沾水, 水里

sky:
  facet: where
  says: 在天上 | 得抬头看 | 离地面很远 | 在很高很高的地方
  cues: 天上, 天空, 抬头, 空中

space:
  facet: where
  says: 让我想到宇宙 | 天文迷很熟 | 跟太空沾边 | 喜欢天文的都知道
  cues: 宇宙, 太空, 天文, 星

forest:
  facet: where
  says: 树林里有 | 山里能碰到 | 树多的地方有 | 森林里能找到
  cues: 森林, 树林, 山林, 丛林

mountain:
  facet: where
  says: 跟山有关 | 让我想到山 | 说到它就想到山 | 跟山沾边
  cues: 山, 山上, 山里, 海拔

grassland:
  facet: where
  says: 草原上有 | 让我想到大片草地 | 让我想到大草原 | 在草原上能看到
  cues: 草原, 草地, 旷野, 原野

zoo:
  facet: where
  says: 动物园里有 | 一般隔着围栏看 | 我在动物园见过 | 有饲养员照顾
  cues: 动物园, 饲养员, 围栏, 笼子

wild:
  facet: where
  says: 野外有 | 有野生的 | 在野外能碰到 | 没人管也能活
  cues: 野外, 野生, 野, 自然

farm:
  facet: where
  says: 有人专门养 | 有养殖的 | 养殖场里有 | 有人靠养它挣钱
  cues: 养殖, 养, 农场, 饲料

park:
  facet: where
  says: 公园里能见到 | 逛公园常碰上 | 遛弯时能看到 | 公园里就有
  cues: 公园, 遛弯, 广场, 小区

outdoor:
  facet: where
  says: 在户外 | 一般在外面 | 基本都在室外 | 得出门才见得到
  cues: 户外, 室外, 露天, 外面

indoor:
  facet: where
  says: 一般在室内 | 基本都在屋里 | 晒不着太阳 | 下雨也淋不着
  cues: 室内, 屋里, 里面, 房间

north:
  facet: where
  says: 北方人很熟 | 让我想到北方 | 南方人可能没那么熟 | 偏北方
  cues: 北方, 东北, 北边, 北方人

south:
  facet: where
  says: 南方人很熟 | 让我想到南方 | 北方人可能没那么熟 | 偏南方
  cues: 南方, 南边, 广东, 江南

tropical:
  facet: where
  says: 让我想到热带 | 热的地方才有 | 跟热带沾边 | 那种很热的地方有
  cues: 热带, 海南, 东南亚, 炎热

foreign:
  facet: where
  says: 国外来的 | 不是咱们本土的 | 外国传过来的 | 最早是国外的
  cues: 国外, 外国, 西方, 洋

chinese:
  facet: where
  says: 很有中国特色 | 中国人都熟 | 是咱们中国的 | 很中国
  cues: 中国, 中式, 国产, 中华

japan:
  facet: where
  says: 跟日本有关 | 日本的很有名 | 让我想到日本 | 说到日本会想起来
  cues: 日本, 日式, 日系, 岛国

china:
  facet: where
  says: 在国内 | 不用出国就能去 | 在咱们中国 | 国内就能去
  cues: 国内, 中国, 省, 地图

abroad:
  facet: where
  says: 在国外 | 得出国才能到 | 不在中国 | 去一趟要办护照
  cues: 国外, 出国, 外国, 签证

europe:
  facet: where
  says: 在欧洲 | 欧洲那边的 | 跟咱们有时差 | 欧洲游可能会去
  cues: 欧洲, 西方, 欧, 时差

asia:
  facet: where
  says: 在亚洲 | 离咱们不算太远 | 亚洲的 | 不用飞出亚洲
  cues: 亚洲, 邻国, 邻居, 近

regional:
  facet: where
  says: 有地方特色 | 某个地方的特别有名 | 一说就想到某个地方 | 算地方特色
  cues: 特产, 特色, 正宗, 当地

wall:
  facet: where
  says: 常在墙上 | 墙上能看到 | 一般靠着墙 | 屋里墙边常见
  cues: 墙, 墙上, 挂, 壁

floor:
  facet: where
  says: 一般在地上 | 在地上 | 挨着地 | 低头就能看到
  cues: 地上, 地面, 地板, 脚下

desk:
  facet: where
  says: 常放桌上 | 桌子上能见到 | 一般摆桌上 | 我桌上就有
  cues: 桌上, 桌面, 台面, 桌子

head:
  facet: where
  says: 跟头有关 | 在脖子以上 | 在头上 | 位置在头部
  cues: 头, 脑袋, 头上, 头部

face:
  facet: where
  says: 跟脸有关 | 让我想到脸 | 跟脸沾边 | 主要在脸上
  cues: 脸, 面部, 脸上, 五官

hand:
  facet: where
  says: 跟手有关 | 让我想到手 | 没手不行 | 跟手关系很大
  cues: 手, 手上, 手指, 手腕

foot:
  facet: where
  says: 跟腿脚有关 | 让我想到腿脚 | 跟腿或者脚沾边 | 跟腿脚关系很大
  cues: 腿, 脚, 下半身, 脚上

neck:
  facet: where
  says: 在脖子附近 | 离脖子很近 | 就在脖子那一块 | 让我想到脖子
  cues: 脖子, 颈, 领口, 脖

torso:
  facet: where
  says: 穿在上半身 | 是件上衣 | 得配条裤子 | 上身穿的
  cues: 上衣, 上身, 上半身, 袖子

inside:
  facet: where
  says: 在身体里面 | 从外面看不见 | 在体内 | 长在身体里
  cues: 体内, 里面, 内脏, 拍片

online:
  facet: where
  says: 跟网络有关 | 离不开网络 | 上网的人都熟 | 网上的事
  cues: 网, 网络, 网上, 线上

stage:
  facet: where
  says: 让我想到舞台 | 台上能见到 | 看演出能见到 | 演出的时候常有
  cues: 舞台, 台上, 晚会, 登台

tv:
  facet: where
  says: 电视上常见 | 电视上看过 | 看电视能看到 | 经常上电视
  cues: 电视, 屏幕, 播, 荧幕

road:
  facet: where
  says: 在路上跑 | 得守交规 | 马路上能见到 | 在马路上开
  cues: 马路, 公路, 开, 交规

court:
  facet: where
  says: 要有专门的场地 | 没场地玩不了 | 有专门的场馆 | 不是在哪都能玩
  cues: 场地, 场馆, 球场, 体育馆

gym:
  facet: where
  says: 健身的人很熟 | 健身房里常见 | 练身材的人很熟 | 想练身材的都懂
  cues: 健身, 健身房, 身材, 塑形

hotpot:
  facet: where
  says: 吃火锅常点 | 可以涮着吃 | 麻辣烫里能放 | 煮火锅好吃
  cues: 火锅, 涮, 烫, 麻辣烫

spring:
  facet: when
  says: 跟春天有关 | 天暖和了就想到 | 让我想到春天 | 春暖花开的时候最多
  cues: 春天, 春, 开春, 春季

summer:
  facet: when
  says: 让我想到夏天 | 天一热就想到 | 夏天的感觉 | 一般在夏天
  cues: 夏天, 夏, 天热, 暑

autumn:
  facet: when
  says: 让我想到秋天 | 一到秋天就想起来 | 一般在秋天 | 天凉了就该想到了
  cues: 秋天, 秋, 入秋, 秋季

winter:
  facet: when
  says: 让我想到冬天 | 天一冷就想到 | 一般在冬天 | 天冷的时候少不了
  cues: 冬天, 冬, 天冷, 寒

morning:
  facet: when
  says: 让我想到早上 | 一般在早上 | 一大早的事 | 早起的人很熟
  cues: 早上, 早晨, 起床, 清晨

breakfast:
  facet: when
  says: 可以当早餐 | 早上常吃 | 早餐店有 | 早饭可以来一份
  cues: 早餐, 早点, 早饭, 早上

night:
  facet: when
  says: 晚上比较多 | 让我想到晚上 | 一般在天黑以后 | 晚上见得多
  cues: 晚上, 夜, 天黑, 半夜

supper:
  facet: when
  says: 适合当夜宵 | 半夜会馋 | 半夜看到会饿 | 晚上饿了想来点
  cues: 夜宵, 宵夜, 深夜, 大排档

everyday:
  facet: when
  says: 几乎天天接触 | 每天都少不了 | 每天都有 | 天天都能碰到
  cues: 每天, 天天, 日常, 平常

newyear:
  facet: when
  says: 跟过年有关 | 过年的时候常见 | 春节会想到 | 让我想到过年
  cues: 过年, 春节, 年味, 正月

festive:
  facet: when
  says: 让我想到过节 | 过节的时候常见 | 一到节日就想起来 | 有个节日少不了它
  cues: 过节, 节日, 习俗, 应景

ancient:
  facet: when
  says: 古代就有 | 历史很久了 | 古人也知道 | 几百年前就有了
  cues: 古代, 历史, 古人, 古老

modern:
  facet: when
  says: 古代没有 | 近现代才有的 | 古人没见过 | 穿越回古代肯定没有
  cues: 现代, 近代, 发明, 新式

recent:
  facet: when
  says: 这些年才火的 | 算新事物 | 以前没这么火 | 最近十几年火起来的
  cues: 流行, 新, 火, 潮

retro:
  facet: when
  says: 有年代感 | 让我想起以前 | 以前比现在流行 | 有点怀旧
  cues: 以前, 怀旧, 过去, 老式

childhood:
  facet: when
  says: 童年回忆 | 小时候就熟 | 让我想起小时候 | 从小就知道
  cues: 童年, 小时候, 回忆, 从小

weekend:
  facet: when
  says: 周末可以安排 | 有空才去 | 放假的时候会想到 | 休息日的事
  cues: 周末, 放假, 有空, 休闲

dayoff:
  facet: when
  says: 会放假 | 能歇一歇 | 不用上班上学 | 大家都盼着
  cues: 放假, 假期, 休息, 假

rain:
  facet: when
  says: 跟下雨有关 | 下雨天会想到 | 让我想到雨天 | 跟雨沾边
  cues: 雨, 下雨, 雨天, 淋

trip:
  facet: when
  says: 让我想到旅行 | 出远门会想到 | 出去玩会想到 | 爱旅游的人很熟
  cues: 旅行, 旅游, 出差, 旅途

wedding:
  facet: when
  says: 跟结婚有关 | 结婚的时候会想到 | 让我想到结婚 | 要结婚的人很熟
  cues: 结婚, 婚礼, 喜事, 新人

party:
  facet: when
  says: 聚会的时候会想到 | 人多才有意思 | 朋友聚一块常有 | 人多更热闹
  cues: 聚会, 朋友, 聚餐, 一起

emergency:
  facet: when
  says: 紧急时靠得上 | 出事了会想到 | 关键时刻很重要 | 遇到急事用得上
  cues: 紧急, 救, 急, 出事

brief:
  facet: when
  says: 持续不了多久 | 一会儿就结束了 | 很快就完了 | 时间不长
  cues: 短暂, 一会, 瞬间, 很快

lengthy:
  facet: when
  says: 挺花时间的 | 一时半会儿完不了 | 要持续一阵子 | 时间比较长
  cues: 时间, 久, 漫长, 耗时

rare:
  facet: when
  says: 平时不常见 | 难得碰上 | 不是想见就能见 | 挺少见的
  cues: 少见, 难得, 稀有, 罕见

milestone:
  facet: when
  says: 算人生大事 | 一辈子没几回 | 会记很久 | 对一个人很重要
  cues: 人生, 大事, 一辈子, 重要

lunar:
  facet: when
  says: 按农历算 | 公历日子每年不一样 | 得查农历 | 看的是阴历
  cues: 农历, 阴历, 初, 十五

solar:
  facet: when
  says: 按公历算 | 看阳历就行 | 每年都是那几天 | 不用翻农历
  cues: 公历, 阳历, 号, 几月

raw:
  facet: use
  says: 可以直接吃 | 不用开火就能吃 | 不用煮 | 生吃也行
  cues: 生吃, 生的, 直接吃, 新鲜

peel:
  facet: use
  says: 吃之前要去皮 | 外面那层一般不吃 | 吃的时候不带皮 | 吃完剩一堆皮
  cues: 剥, 皮, 削, 去皮

juice:
  facet: use
  says: 能榨汁 | 可以做成饮料 | 有这个味的饮料 | 做成果汁好喝
  cues: 榨汁, 果汁, 汁, 饮料

stirfry:
  facet: use
  says: 可以炒 | 炒出来好吃 | 下锅炒一炒 | 炒着吃很香
  cues: 炒, 翻炒, 炒菜, 爆炒

boiled:
  facet: use
  says: 一般要煮 | 得下锅煮 | 煮着吃 | 做的时候要烧水
  cues: 煮, 下锅, 水煮, 开水

steamed:
  facet: use
  says: 可以蒸 | 常上锅蒸 | 蒸熟了吃 | 蒸出来好吃
  cues: 蒸, 笼, 蒸笼, 清蒸

fried:
  facet: use
  says: 用油做的 | 是炸的或煎的 | 做的时候费油 | 要下油锅
  cues: 炸, 油炸, 煎, 油锅

baked:
  facet: use
  says: 是烤出来的 | 得烤 | 刚烤好的最香 | 烤过头就糊了
  cues: 烤, 烘焙, 烤箱, 炉

stewed:
  facet: use
  says: 可以炖 | 适合慢慢炖 | 小火炖着好吃 | 炖久了更入味
  cues: 炖, 煲, 焖, 红烧

salad:
  facet: use
  says: 可以凉拌 | 能做凉菜 | 拌着吃不错 | 拌一拌就能吃
  cues: 凉拌, 凉菜, 拌, 沙拉

soup:
  facet: use
  says: 带汤 | 有汤 | 能喝到汤 | 汤很重要
  cues: 汤, 汤水, 汤底, 喝汤

dip:
  facet: use
  says: 可以蘸着吃 | 配点蘸料更好 | 有人吃它要蘸料 | 蘸一下更有味
  cues: 蘸, 蘸料, 酱, 蘸酱

withrice:
  facet: use
  says: 很下饭 | 配米饭正好 | 能多吃一碗饭 | 吃它得配米饭
  cues: 下饭, 米饭, 盖饭, 配饭

fingerfood:
  facet: use
  says: 可以拿着吃 | 不用筷子也行 | 直接上手 | 用手抓着吃
  cues: 拿着, 上手, 手抓, 啃

brewed:
  facet: use
  says: 可以泡 | 要用热水泡 | 开水一冲就行 | 先烧壶水
  cues: 泡, 冲, 热水, 开水

takeout:
  facet: use
  says: 可以点外卖 | 可以打包 | 外卖上很多 | 能叫人送上门
  cues: 外卖, 打包, 点单, 配送

healthy:
  facet: use
  says: 对身体好 | 挺健康 | 养生的人喜欢 | 医生也推荐
  cues: 健康, 养生, 营养, 有益

fattening:
  facet: use
  says: 容易长胖 | 热量高 | 减肥的人要忍住 | 容易长肉
  cues: 胖, 热量, 减肥, 卡路里

protein:
  facet: use
  says: 蛋白质多 | 能补蛋白 | 挺有营养 | 营养不错
  cues: 蛋白, 营养, 补, 蛋白质

energize:
  facet: use
  says: 能提神 | 困了可以来点 | 能让人清醒 | 犯困的时候管用
  cues: 提神, 困, 精神, 熬夜

thirst:
  facet: use
  says: 能解渴 | 口渴了会想到 | 渴的时候很需要 | 渴了就找它
  cues: 渴, 解渴, 水分, 多汁

clean:
  facet: use
  says: 跟卫生有关 | 为了干净 | 讲卫生少不了 | 爱干净的人很熟
  cues: 干净, 清洁, 洗, 脏, 卫生

warmth:
  facet: use
  says: 能保暖 | 怕冷的人喜欢 | 天冷了少不了 | 能让人暖和
  cues: 保暖, 暖和, 御寒, 取暖

cooling:
  facet: use
  says: 能降温 | 图个凉快 | 天热的时候很需要 | 有它凉快多了
  cues: 凉快, 降温, 解暑, 消暑

protect:
  facet: use
  says: 起保护作用 | 能防着点 | 有它更放心 | 防护用的
  cues: 保护, 防, 挡, 安全

light:
  facet: use
  says: 会发光 | 会亮 | 天黑了很显眼 | 亮亮的
  cues: 光, 亮, 照明, 发光

sleep:
  facet: use
  says: 跟睡觉有关 | 让我想到睡觉 | 跟睡觉沾边 | 说到睡觉就想到
  cues: 睡, 睡觉, 困, 休息

sit:
  facet: use
  says: 可以坐 | 能坐上去 | 是给人坐的 | 坐着用的
  cues: 坐, 座, 屁股, 歇

cut:
  facet: use
  says: 能切能割 | 有刃 | 挺锋利 | 小心伤到手
  cues: 切, 割, 锋利, 刃, 剪

heat:
  facet: use
  says: 会发热 | 会很烫 | 能让东西变热 | 温度挺高
  cues: 加热, 烫, 热, 高温

cooking:
  facet: use
  says: 做吃的用得上 | 做饭用的 | 会做饭的人常用 | 算厨房用品
  cues: 做饭, 厨具, 烹饪, 做菜

fasten:
  facet: use
  says: 能固定东西 | 固定用的 | 有它就不会散 | 能把东西弄牢
  cues: 固定, 绑, 粘, 连

repair:
  facet: use
  says: 修东西用得上 | 装修的时候用得上 | 五金店有卖 | 修理师傅常用
  cues: 修, 装修, 五金, 维修

write:
  facet: use
  says: 跟写字有关 | 让我想到写东西 | 要动笔 | 跟写东西沾边
  cues: 写, 字, 笔, 画

measure:
  facet: use
  says: 跟数字有关 | 离不开数字 | 数字得准 | 要看数
  cues: 数字, 刻度, 量, 准

time:
  facet: use
  says: 跟时间有关 | 跟时间沾边 | 让我想到时间 | 离不开时间
  cues: 时间, 几点, 日期, 准时

decor:
  facet: use
  says: 能当装饰 | 摆着好看 | 装饰用的 | 摆出来挺好看
  cues: 装饰, 摆设, 点缀, 气氛

gift:
  facet: use
  says: 可以当礼物 | 有人拿它送人 | 送人挺合适 | 收到会挺开心
  cues: 送, 礼物, 送礼, 礼

worn:
  facet: use
  says: 是戴的 | 可以戴上 | 能戴也能摘 | 有人会戴
  cues: 戴, 佩戴, 摘, 戴上

carry:
  facet: use
  says: 能随身带 | 可以带出门 | 包里放得下 | 带着很方便
  cues: 随身, 带, 口袋, 便携

held:
  facet: use
  says: 拿在手里用 | 一只手就能拿 | 得用手拿着 | 用的时候手得握着
  cues: 拿, 握, 手持, 手里

electric:
  facet: use
  says: 要用电 | 没电用不了 | 得有电 | 离不开电
  cues: 电, 插电, 通电, 耗电

charge:
  facet: use
  says: 要充电 | 电量低了得充 | 里面有电池 | 没电了充一下就行
  cues: 充电, 电池, 电量, 续航

fuel:
  facet: use
  says: 烧油的 | 得加油 | 有发动机 | 会排尾气
  cues: 油, 加油, 发动机, 燃料

disposable:
  facet: use
  says: 是消耗品 | 会用完 | 得经常买 | 用完了再买
  cues: 消耗, 用完, 一次性, 囤

durable:
  facet: use
  says: 能用很多年 | 不常换 | 买一次用很久 | 不容易坏
  cues: 耐用, 多年, 结实, 很久

washable:
  facet: use
  says: 脏了要洗 | 可以洗 | 洗完要晾 | 脏了能洗
  cues: 洗, 晾, 换洗, 晒

contact:
  facet: use
  says: 能用来联系人 | 聊天联系用得上 | 能传消息 | 跟人联系用的
  cues: 联系, 聊天, 消息, 沟通

photo:
  facet: use
  says: 适合拍照 | 很多人会拍照 | 拍出来好看 | 朋友圈里常见
  cues: 拍照, 朋友圈, 出片, 照片

camera:
  facet: use
  says: 跟拍摄有关 | 离不开镜头 | 让我想到镜头 | 得有镜头拍
  cues: 拍, 镜头, 摄像, 画面

money:
  facet: use
  says: 跟钱有关 | 一说就想到钱 | 离不开钱 | 跟钱沾边
  cues: 钱, 金额, 账, 付

shopping:
  facet: use
  says: 让我想到买东西 | 购物的时候会想到 | 爱买东西的人很熟 | 跟购物沾边
  cues: 买, 购物, 下单, 剁手

learn:
  facet: use
  says: 跟学习有关 | 让我想到学习 | 学生很熟 | 跟读书学习沾边
  cues: 学习, 知识, 学, 读书

exam:
  facet: use
  says: 跟考试有关 | 让我想到考试 | 跟考试沾边 | 一说就想到考试
  cues: 考试, 分数, 考, 成绩

fun:
  facet: use
  says: 是一种娱乐 | 能打发时间 | 图个乐 | 无聊的时候可以解闷
  cues: 娱乐, 消遣, 无聊, 好玩

relax:
  facet: use
  says: 挺放松的 | 挺解压 | 挺享受的 | 累了会想到
  cues: 放松, 解压, 享受, 舒服

compete:
  facet: use
  says: 有输有赢 | 能比赛 | 要分输赢 | 有对手
  cues: 比赛, 输赢, 对手, 赢

olympic:
  facet: use
  says: 奥运会上有 | 是奥运项目 | 有国家队 | 有世界冠军
  cues: 奥运, 金牌, 冠军, 国家队

brainy:
  facet: use
  says: 要动脑子 | 挺费脑 | 脑子不好使可不行 | 得动脑筋
  cues: 动脑, 脑子, 智商, 思考

luck:
  facet: use
  says: 看运气 | 有运气成分 | 运气很重要 | 运气不好就没戏
  cues: 运气, 手气, 随机, 概率

skill:
  facet: use
  says: 需要技术 | 得练 | 不练不行 | 新手和高手差很多
  cues: 技术, 练, 技巧, 手艺

sweat:
  facet: use
  says: 挺累人的 | 挺费体力 | 容易一身汗 | 很费力气
  cues: 汗, 累, 体力, 喘

queue:
  facet: use
  says: 经常要排队 | 人多了得等 | 有时要等很久 | 高峰期人特别多
  cues: 排队, 等, 挤, 人多

ticket:
  facet: use
  says: 一般要买票 | 得有票 | 要先买票 | 没票不行
  cues: 票, 买票, 门票, 检票

cargo:
  facet: use
  says: 能运东西 | 可以拉货 | 运货用得上 | 能装不少货
  cues: 运, 货, 拉, 运输

live:
  facet: use
  says: 可以住 | 能过夜 | 能在里面睡觉 | 有人住在里面
  cues: 住, 过夜, 居住, 落脚

dine:
  facet: use
  says: 让我想到吃的 | 饿了会想到 | 吃货很熟 | 跟吃沾边
  cues: 吃, 吃饭, 喝, 点单

service:
  facet: use
  says: 算服务行业 | 是给别人服务的 | 服务态度很重要 | 服务不好会被投诉
  cues: 服务, 客人, 顾客, 态度

help:
  facet: use
  says: 能帮到别人 | 有困难会想到 | 能帮上忙 | 需要的时候很管用
  cues: 帮, 帮助, 救, 求助

teach:
  facet: use
  says: 会教别人 | 能指点你 | 是教人的 | 有人跟着学
  cues: 教, 指导, 学生, 徒弟

create:
  facet: use
  says: 算搞创作 | 要有想法 | 需要灵感 | 得有创意
  cues: 创作, 作品, 灵感, 创意

info:
  facet: use
  says: 能看到不少信息 | 能从这儿知道点事 | 想了解情况可以看 | 上面有信息
  cues: 信息, 查, 资讯, 了解

video:
  facet: use
  says: 是用来看的 | 有画面 | 能看好一会儿 | 得盯着屏幕看
  cues: 视频, 看, 刷, 播放

store-data:
  facet: use
  says: 能存东西 | 存数据的 | 有容量大小 | 能保存资料
  cues: 存, 数据, 容量, 文件

computer:
  facet: use
  says: 跟电脑有关 | 离不开电脑 | 常用电脑的人很熟 | 让我想到电脑
  cues: 电脑, 计算机, 办公, 程序

phone:
  facet: use
  says: 跟手机有关 | 玩手机的人都熟 | 让我想到手机 | 跟手机沾边
  cues: 手机, 低头, 安卓, 屏幕

hair:
  facet: use
  says: 跟头发有关 | 让我想到头发 | 跟头发沾边 | 光头不用操心这个
  cues: 头发, 发型, 理发, 发

eyes:
  facet: use
  says: 跟眼睛有关 | 让我想到眼睛 | 跟眼睛沾边 | 和眼睛关系很大
  cues: 眼, 眼睛, 看, 视力

mouth:
  facet: use
  says: 跟嘴有关 | 让我想到嘴 | 离不开嘴 | 跟嘴沾边
  cues: 嘴, 口, 牙, 口腔

skin:
  facet: use
  says: 用在皮肤上 | 是抹的 | 要涂 | 外用的
  cues: 皮肤, 涂, 抹, 擦

chore:
  facet: use
  says: 算家务 | 总得有人干 | 懒人不想干 | 在家要干的活
  cues: 家务, 干活, 懒, 收拾

weapon:
  facet: use
  says: 能当武器 | 有杀伤力 | 打起来很厉害 | 能伤人
  cues: 武器, 兵器, 打仗, 攻击

openshut:
  facet: use
  says: 能开能关 | 可以打开 | 能打开也能关上 | 用完要关上或者合上
  cues: 开, 关, 打开, 合上

rules:
  facet: use
  says: 得守规矩 | 不能乱来 | 规矩挺多 | 有规定管着
  cues: 规定, 规矩, 严, 纪律

kids:
  facet: who
  says: 小孩很熟 | 小朋友都知道 | 让我想到小孩 | 跟小孩沾边
  cues: 小孩, 孩子, 小朋友, 儿童

elders:
  facet: who
  says: 老人家很熟 | 长辈比较熟 | 让我想到老年人 | 爷爷奶奶那辈很熟
  cues: 老人, 长辈, 大爷, 大妈

youth:
  facet: who
  says: 年轻人很熟 | 年轻人比较懂 | 年轻人里常见 | 让我想到年轻人
  cues: 年轻人, 年轻, 潮流, 00后

women:
  facet: who
  says: 女生更熟 | 让我想到女生 | 女生接触得多 | 女生比较懂
  cues: 女生, 女, 女人, 姑娘

men:
  facet: who
  says: 男生更熟 | 让我想到男生 | 男的接触得多 | 男生比较懂
  cues: 男生, 男, 男人, 男士

baby:
  facet: who
  says: 让我想到小宝宝 | 带娃的人很熟 | 当了爸妈就熟了 | 新手爸妈很懂
  cues: 宝宝, 婴儿, 带娃, 娃

male:
  facet: who
  says: 是男的 | 男性 | 是个男的 | 性别男
  cues: 男, 男性, 男的, 男人

female:
  facet: who
  says: 是女的 | 女性 | 是个女的 | 性别女
  cues: 女, 女性, 女的, 女人

senior:
  facet: who
  says: 是长辈 | 年纪比我大 | 见了得有礼貌 | 辈分比我大
  cues: 长辈, 年纪, 辈分, 老

young:
  facet: who
  says: 年纪不大 | 还很年轻 | 岁数小 | 岁数不大
  cues: 年轻, 小, 少年, 孩子

peer:
  facet: who
  says: 一般是同辈 | 年纪差不多 | 跟我差不多大 | 算同龄人
  cues: 同辈, 同龄, 平辈, 一起

close:
  facet: who
  says: 关系很近 | 跟我很熟 | 经常联系 | 关系挺亲的
  cues: 亲, 熟, 关系, 感情

couple:
  facet: who
  says: 跟感情有关 | 跟谈恋爱沾边 | 让我想到爱情 | 让我想到情侣
  cues: 爱情, 情侣, 浪漫, 恋爱

family:
  facet: who
  says: 跟家人有关 | 跟家里人沾边 | 让我想到家 | 一说就想到家里人
  cues: 家人, 团圆, 全家, 家庭

uniform:
  facet: who
  says: 有专门的衣服 | 看衣服就能认出来 | 穿得跟普通人不一样 | 衣服很好认
  cues: 制服, 工作服, 服装, 穿

boss:
  facet: who
  says: 说话管用 | 能管人 | 手里有权 | 别人得听着
  cues: 管, 权力, 领导, 命令

famous:
  facet: who
  says: 很有名 | 基本都知道 | 名气很大 | 大家肯定听过
  cues: 有名, 著名, 出名, 名气

fans:
  facet: who
  says: 有粉丝 | 有人很喜欢追 | 有不少铁粉 | 有人特别迷
  cues: 粉丝, 追, 迷, 人气

solo:
  facet: who
  says: 一个人就行 | 不用人陪 | 自己就能搞定 | 一个人也可以
  cues: 一个人, 自己, 单人, 独自

duo:
  facet: who
  says: 至少得两个人 | 一个人不行 | 得有另一个人 | 自己一个人没法弄
  cues: 两个人, 双方, 对方, 双人

team:
  facet: who
  says: 讲究配合 | 一个人不行，得一伙人 | 要靠团队 | 配合不好就完了
  cues: 团队, 队友, 配合, 队

crowd:
  facet: who
  says: 人很多 | 挺热闹 | 到处都是人 | 经常一大群人
  cues: 人多, 热闹, 人群, 挤

public:
  facet: who
  says: 是公共的 | 大家都能用 | 不是私人的 | 谁都可以用
  cues: 公共, 大家, 公用, 公众

pet:
  facet: who
  says: 可以当宠物 | 有人养在家里 | 有人养着玩 | 有人很爱养
  cues: 宠物, 养, 主人, 喂

zodiac:
  facet: who
  says: 生肖里有 | 有人属这个 | 十二生肖之一 | 我认识属这个的
  cues: 生肖, 属相, 本命年, 十二

hero:
  facet: who
  says: 是正面人物 | 算好人 | 是正义的一方 | 形象很正面
  cues: 英雄, 正义, 好人, 正派

villain:
  facet: who
  says: 不是什么好东西 | 算反派 | 会干坏事 | 得提防着
  cues: 坏, 反派, 坏人, 邪恶

fighter:
  facet: who
  says: 很能打 | 战斗力强 | 身手不错 | 打架很厉害
  cues: 打, 战斗, 武功, 厉害

clever:
  facet: who
  says: 很聪明 | 脑子好使 | 智商高 | 脑子转得快
  cues: 聪明, 智商, 机灵, 智慧

talker:
  facet: who
  says: 很能说 | 靠嘴吃饭 | 口才得好 | 话不少
  cues: 说, 口才, 讲, 嘴

hardwork:
  facet: who
  says: 挺辛苦 | 很不容易 | 挺累的 | 一点也不轻松
  cues: 辛苦, 累, 忙, 勤劳

expert:
  facet: who
  says: 很专业 | 得学好多年 | 一般人干不了 | 要有真本事
  cues: 专业, 学历, 证, 专家

rich:
  facet: who
  says: 不差钱 | 家里有钱 | 挺有钱 | 不缺钱花
  cues: 有钱, 富, 财富, 豪

royal:
  facet: who
  says: 跟皇家沾边 | 让我想到皇宫 | 让我想到皇帝国王那些 | 有皇家的感觉
  cues: 皇, 宫, 王, 贵族

xiyou:
  facet: who
  says: 西游记里有 | 唐僧那个故事里有 | 四大名著里出现过 | 暑假老重播的那部剧里有
  cues: 西游, 取经, 西天, 名著

sanguo:
  facet: who
  says: 三国里的 | 生在乱世 | 四大名著里有 | 东汉末年的
  cues: 三国, 乱世, 东汉, 演义

novel:
  facet: who
  says: 出自小说 | 书里写过 | 原著很有名 | 被拍成过影视剧
  cues: 小说, 名著, 原著, 书

cartoon:
  facet: who
  says: 动画里有 | 是卡通形象 | 看动画片认识的 | 动画片里见过
  cues: 动画, 卡通, 动漫, 周边

myth:
  facet: who
  says: 传说里的 | 神话故事里有 | 老一辈讲的故事里有 | 有个传说讲到
  cues: 神话, 传说, 神, 仙

fairytale:
  facet: who
  says: 童话里有 | 睡前故事里听过 | 故事书里常见 | 小朋友的绘本里有
  cues: 童话, 故事, 绘本, 格林

unreal:
  facet: who
  says: 现实里没有 | 是编出来的 | 谁也没见过真的 | 是虚构的
  cues: 虚构, 想象, 不存在, 幻想

magic:
  facet: who
  says: 有特别的本事 | 本事很神奇 | 有特殊能力 | 能力很神
  cues: 法术, 魔法, 超能力, 法力

poetry:
  facet: who
  says: 古诗里常见 | 古人爱写 | 背过写它的诗 | 诗里经常写到
  cues: 诗, 诗词, 诗意, 文人

idiom:
  facet: who
  says: 俗话里有它 | 有句老话提到 | 老话里说过 | 俗话里常出现
  cues: 成语, 俗话, 比喻, 歇后语

textbook:
  facet: who
  says: 课本里见过 | 上学时学过 | 老师讲过 | 上学的时候听老师提过
  cues: 课本, 课文, 学过, 背

metal:
  facet: material
  says: 有金属 | 带金属 | 一般是金属做的 | 上面有金属
  cues: 金属, 铁, 钢, 不锈钢

wood:
  facet: material
  says: 一般是木头做的 | 有木头的 | 木头做的很常见 | 材料可以是木头
  cues: 木, 木头, 木质, 实木

plastic:
  facet: material
  says: 很多是塑料的 | 有塑料做的 | 一般带塑料 | 塑料的很常见
  cues: 塑料, 塑胶, 胶, 材质

glass:
  facet: material
  says: 有玻璃 | 上面有玻璃 | 很多是玻璃的 | 会用到玻璃
  cues: 玻璃, 镜, 透明, 镜片

paper:
  facet: material
  says: 是纸的 | 用纸做的 | 一般是纸质的 | 怕水
  cues: 纸, 纸质, 撕, 张

cloth:
  facet: material
  says: 是布做的 | 料子很重要 | 是布料的 | 破了可以缝
  cues: 布, 面料, 棉, 布料

leather:
  facet: material
  says: 有皮的 | 真皮的比较贵 | 很多是皮做的 | 有真皮的也有假皮的
  cues: 皮, 真皮, 皮革, 牛皮

ceramic:
  facet: material
  says: 有陶瓷的 | 很多是瓷的 | 瓷做的很常见 | 陶瓷做的不少
  cues: 陶瓷, 瓷, 陶, 烧制

rubber:
  facet: material
  says: 带橡胶 | 有橡胶做的部分 | 会用到橡胶 | 材料里有橡胶
  cues: 橡胶, 胶, 硅胶, 胶皮

stone:
  facet: material
  says: 让我想到石头 | 石头很多 | 有很多石头 | 能看到石头
  cues: 石, 石头, 岩, 砖

flour:
  facet: material
  says: 面做的 | 原料有面粉 | 做它得和面 | 算面食
  cues: 面, 面粉, 面食, 和面

rice:
  facet: material
  says: 米做的 | 原料是米 | 里面有米 | 没有米做不了
  cues: 米, 糯米, 大米, 稻

bean:
  facet: material
  says: 豆子做的 | 原料是豆子 | 跟豆子沾边 | 没豆子做不了
  cues: 豆, 黄豆, 豆制品, 大豆

milk:
  facet: material
  says: 有奶味 | 奶味挺重 | 里面有奶 | 有奶香
  cues: 奶, 奶油, 牛奶, 奶香

egg:
  facet: material
  says: 里面有蛋 | 跟蛋沾边 | 要用到蛋 | 没蛋做不了
  cues: 蛋, 鸡蛋, 蛋黄, 蛋液

pork:
  facet: material
  says: 猪身上来的 | 一般用猪肉 | 是猪肉的 | 不吃猪肉的人不碰
  cues: 猪, 猪肉, 五花, 二师兄

liquid:
  facet: material
  says: 是液体 | 能倒出来 | 是液态的 | 不是固体
  cues: 液体, 倒, 流, 瓶

powder:
  facet: material
  says: 是粉末或颗粒 | 细细的 | 撒了不好收拾 | 一撒一地
  cues: 粉, 粉末, 颗粒, 撒

ice:
  facet: material
  says: 让我想到冰雪 | 一想就觉得冷 | 冰天雪地的感觉 | 跟冰雪沾边
  cues: 冰, 雪, 零下, 冻

fire:
  facet: material
  says: 跟火有关 | 跟火沾边 | 让我想到火 | 离不开火
  cues: 火, 烧, 点燃, 火焰

air:
  facet: material
  says: 跟空气有关 | 跟风或者气沾边 | 让我想到空气 | 离不开空气
  cues: 气, 空气, 风, 吹

tiny:
  facet: size
  says: 很小 | 个头特别小 | 小小的 | 就一丁点大
  cues: 小, 很小, 迷你, 小小

small:
  facet: size
  says: 不大 | 个头小 | 体积小 | 挺小的
  cues: 小, 小巧, 不大, 巴掌

big:
  facet: size
  says: 个头大 | 挺大的 | 块头不小 | 挺占地方
  cues: 大, 很大, 块头, 个头

huge:
  facet: size
  says: 特别大 | 人在它面前很渺小 | 大得很 | 超级大
  cues: 巨大, 大, 庞大, 广阔

tall:
  facet: size
  says: 很高 | 特别高 | 高高的 | 比人高多了
  cues: 高, 很高, 高大, 仰

heavy:
  facet: size
  says: 很重 | 分量不轻 | 挺沉的 | 死沉死沉的
  cues: 重, 沉, 搬, 分量

lightweight:
  facet: size
  says: 很轻 | 没什么分量 | 挺轻的 | 一点都不重
  cues: 轻, 轻便, 轻巧, 飘

round:
  facet: shape
  says: 圆圆的 | 是圆的 | 形状偏圆 | 看着圆圆的
  cues: 圆, 球, 圆形, 圆的

long:
  facet: shape
  says: 长长的 | 长条形的 | 形状偏长 | 比较长
  cues: 长, 条, 细长, 根

square:
  facet: shape
  says: 方方的 | 一般是方的 | 形状偏方 | 方形的
  cues: 方, 长方, 方形, 块

flat:
  facet: shape
  says: 扁扁的 | 是扁的 | 平平的 | 薄薄的
  cues: 扁, 薄, 片, 平

pointed:
  facet: shape
  says: 有尖的地方 | 小心被扎 | 尖尖的 | 扎一下挺疼
  cues: 尖, 扎, 刺, 戳

curved:
  facet: shape
  says: 弯弯的 | 有弧度 | 不是直的 | 是弯的
  cues: 弯, 弧, 弯曲, 曲线

ring:
  facet: shape
  says: 是个圈 | 能围成一圈 | 绕成一圈 | 圈状的
  cues: 圈, 环, 绕, 套

grains:
  facet: shape
  says: 一粒一粒的 | 一颗一颗的 | 一颗颗很多 | 数不过来
  cues: 粒, 颗, 一把, 颗粒

pair:
  facet: shape
  says: 一般成对 | 一般是两个 | 成双成对的 | 两个一组
  cues: 一对, 一双, 两个, 左右

variety:
  facet: shape
  says: 种类很多 | 有各种各样的 | 花样不少 | 有好多种
  cues: 种类, 款式, 各种, 花样

red:
  facet: colour
  says: 一般是红的 | 让我想到红色 | 带红色 | 红色的比较多
  cues: 红, 红色, 红的, 通红

green:
  facet: colour
  says: 绿绿的 | 一般是绿的 | 带绿色 | 让我想到绿色
  cues: 绿, 绿色, 青, 翠

yellow:
  facet: colour
  says: 黄黄的 | 一般是黄的 | 带黄色 | 颜色偏黄
  cues: 黄, 金黄, 黄色, 金色

white:
  facet: colour
  says: 白白的 | 一般是白的 | 白色的多 | 颜色偏白
  cues: 白, 白色, 雪白, 白的

black:
  facet: colour
  says: 黑乎乎的 | 颜色很深 | 一般是黑的 | 颜色偏黑
  cues: 黑, 黑色, 深色, 乌

orange:
  facet: colour
  says: 橙色的 | 颜色偏橙 | 橘色的 | 橙黄橙黄的
  cues: 橙, 橙色, 橘色, 橘

purple:
  facet: colour
  says: 有紫色的 | 带紫色 | 颜色偏紫 | 让我想到紫色
  cues: 紫, 紫色, 紫红, 发紫

pink:
  facet: colour
  says: 有粉色的 | 粉粉的 | 带粉色 | 让我想到粉色
  cues: 粉, 粉色, 粉红, 粉嫩

blue:
  facet: colour
  says: 带蓝色 | 让我想到蓝色 | 有蓝色 | 蓝色很显眼
  cues: 蓝, 蓝色, 蔚蓝, 湛蓝

brown:
  facet: colour
  says: 一般是棕色的 | 褐色的 | 带棕色 | 颜色偏棕
  cues: 棕, 褐, 棕色, 咖啡色

grey:
  facet: colour
  says: 灰灰的 | 颜色偏灰 | 一般是灰的 | 带灰色
  cues: 灰, 灰色, 灰白, 灰蒙蒙

blackwhite:
  facet: colour
  says: 有黑有白 | 黑白配色 | 主要就两种颜色 | 黑白两色的
  cues: 黑白, 黑, 白, 两色

colourful:
  facet: colour
  says: 颜色很多 | 五颜六色 | 花花绿绿的 | 颜色很丰富
  cues: 颜色, 彩色, 五颜六色, 鲜艳

clear:
  facet: colour
  says: 是透明的 | 能透光 | 看着是透明的 | 挺透的
  cues: 透明, 透, 清澈, 无色

shiny:
  facet: colour
  says: 亮闪闪的 | 会反光 | 亮亮的，有光泽 | 光一照很亮
  cues: 闪, 亮, 反光, 光泽

patterned:
  facet: colour
  says: 有花纹 | 上面有纹路 | 花纹很好认 | 不是纯色的
  cues: 花纹, 条纹, 斑, 纹

soft:
  facet: feel
  says: 软软的 | 摸着软 | 挺软的 | 一点也不硬
  cues: 软, 柔软, 软乎, 柔

hard:
  facet: feel
  says: 硬硬的 | 挺硬的 | 很硬 | 摸着是硬的
  cues: 硬, 坚硬, 结实, 敲

crisp:
  facet: feel
  says: 脆脆的 | 吃着脆 | 口感脆 | 咬着嘎吱嘎吱的
  cues: 脆, 酥, 咔嚓, 嘎嘣

sticky:
  facet: feel
  says: 黏黏的 | 有点粘 | 会粘住 | 黏黏糊糊的
  cues: 黏, 粘, 糯, 黏糊

chewy:
  facet: feel
  says: 有嚼劲 | 得多嚼几下 | 嚼着带劲 | 越嚼越有味
  cues: 嚼, 弹, 筋道, q弹

slippery:
  facet: feel
  says: 滑滑的 | 滑溜溜 | 挺滑 | 滑不溜秋的
  cues: 滑, 光滑, 滑溜, 顺滑

furry:
  facet: feel
  says: 毛茸茸的 | 有毛 | 毛很多 | 摸着毛乎乎的
  cues: 毛, 毛茸茸, 绒, 掉毛

hot:
  facet: feel
  says: 热乎乎的 | 是热的 | 有点烫 | 热腾腾的
  cues: 热, 烫, 趁热, 热乎

cold:
  facet: feel
  says: 凉凉的 | 冰冰的 | 是凉的 | 凉飕飕的
  cues: 凉, 冰, 冷, 冰凉

iced:
  facet: feel
  says: 冰镇的更好 | 冰的更爽 | 夏天要冰的 | 我喜欢冰的
  cues: 冰镇, 加冰, 冰箱, 冰

wet:
  facet: feel
  says: 湿湿的 | 潮乎乎的 | 湿漉漉的 | 是湿的
  cues: 湿, 潮, 水汽, 湿润

dry:
  facet: feel
  says: 干干的 | 没什么水分 | 挺干的 | 干巴巴的
  cues: 干, 干燥, 晒干, 缺水

oily:
  facet: feel
  says: 油不少 | 有点油 | 吃多了腻 | 油乎乎的
  cues: 油, 腻, 油腻, 肥

fragile:
  facet: feel
  says: 容易摔坏 | 怕摔 | 得轻拿轻放 | 磕一下可能就坏了
  cues: 碎, 摔, 易碎, 破

elastic:
  facet: feel
  says: 有弹性 | 弹性好 | 弹弹的 | 挺有弹性的
  cues: 弹, 弹性, 拉, 弹力

foam:
  facet: feel
  says: 有泡泡 | 会起泡 | 有泡沫 | 泡泡挺多
  cues: 泡, 泡沫, 气泡, 起泡

pain:
  facet: feel
  says: 会疼 | 挺疼的 | 疼起来难受 | 有点受罪
  cues: 疼, 痛, 疼痛, 哎哟

comfy:
  facet: feel
  says: 很舒服 | 舒服就完事了 | 挺舒服的 | 让人很舒服
  cues: 舒服, 舒适, 自在, 宽松

sweet:
  facet: taste
  says: 甜甜的 | 有甜味 | 挺甜的 | 是甜的
  cues: 甜, 糖, 甜味, 甜的

sour:
  facet: taste
  says: 带点酸 | 酸酸的 | 有点酸 | 怕酸的可能不喜欢
  cues: 酸, 酸味, 酸甜, 开胃

spicy:
  facet: taste
  says: 有辣味 | 辣辣的 | 有点辣 | 不能吃辣的要小心
  cues: 辣, 麻辣, 香辣, 辣味

salty:
  facet: taste
  says: 是咸的 | 有咸味 | 味道偏咸 | 有点咸
  cues: 咸, 盐, 咸味, 咸香

bitter:
  facet: taste
  says: 有点苦 | 带苦味 | 味道苦 | 怕苦的人不爱
  cues: 苦, 苦味, 涩, 苦涩

umami:
  facet: taste
  says: 很鲜 | 味道很鲜 | 吃的就是个鲜 | 鲜得很
  cues: 鲜, 鲜美, 鲜味, 鲜嫩

mild:
  facet: taste
  says: 味道清淡 | 本身没什么味 | 口味不重 | 淡淡的
  cues: 清淡, 淡, 没味, 清爽

flavours:
  facet: taste
  says: 有好多口味 | 口味可以选 | 每个人爱的口味不一样 | 不止一种味道
  cues: 口味, 味道, 原味, 多种

fragrant:
  facet: smell
  says: 闻着香 | 有香味 | 香香的 | 闻起来不错
  cues: 香, 香味, 闻, 芳香

smelly:
  facet: smell
  says: 味儿很大 | 气味很冲 | 有人闻不惯 | 一闻就知道是它
  cues: 臭, 味大, 冲, 刺鼻

loud:
  facet: sound
  says: 声音很大 | 挺吵 | 动静很大 | 老远就听得见
  cues: 吵, 响, 大声, 噪音

quiet:
  facet: sound
  says: 很安静 | 没什么声音 | 安安静静的 | 一点都不吵
  cues: 安静, 静, 无声, 悄悄

sound:
  facet: sound
  says: 有声音 | 能听到声音 | 听得见 | 一听就知道是什么
  cues: 声音, 响, 听, 声

call:
  facet: sound
  says: 叫声很好认 | 会叫 | 一叫就知道是它 | 有人会学它叫
  cues: 叫, 叫声, 鸣, 吼

music:
  facet: sound
  says: 跟音乐有关 | 让我想到音乐 | 离不开音乐 | 跟音乐沾边
  cues: 音乐, 歌, 旋律, 节奏

blown:
  facet: sound
  says: 是吹的 | 靠吹气出声 | 很费肺活量 | 气不够吹不响
  cues: 吹, 气, 肺活量, 管

strings:
  facet: sound
  says: 有弦 | 是弦乐器 | 得调弦 | 弦断了就不行
  cues: 弦, 琴, 拨, 调音

struck:
  facet: sound
  says: 要敲 | 敲了才响 | 是打节奏的 | 算打击乐器
  cues: 敲, 打, 击, 打击

fly:
  facet: moves
  says: 会飞 | 能上天 | 能飞起来 | 可以在天上飞
  cues: 飞, 天上, 飞行, 空中

swim:
  facet: moves
  says: 会游泳 | 会游 | 能在水里游 | 在水里游得挺好
  cues: 游, 游泳, 水里, 潜

crawl:
  facet: moves
  says: 会爬 | 爬着走 | 是爬的 | 爬来爬去
  cues: 爬, 爬行, 蠕动, 趴

jump:
  facet: moves
  says: 跟跳有关 | 要蹦要跳 | 让我想到跳 | 得跳起来
  cues: 跳, 蹦, 弹跳, 跃

climb:
  facet: moves
  says: 会往上爬 | 很会爬 | 能爬很高 | 爬高很厉害
  cues: 爬树, 攀, 爬高, 上树

fast:
  facet: moves
  says: 速度快 | 快得很 | 特别快 | 快起来很吓人
  cues: 快, 速度, 飞快, 追

slow:
  facet: moves
  says: 慢悠悠的 | 速度不快 | 快不起来 | 挺慢的
  cues: 慢, 缓慢, 慢悠悠, 慢吞吞

spin:
  facet: moves
  says: 会转 | 会转圈 | 能转起来 | 转来转去的
  cues: 转, 旋转, 转动, 转圈

updown:
  facet: moves
  says: 有上有下 | 上上下下的 | 一会儿高一会儿低 | 可以上也可以下
  cues: 上下, 升, 降, 起伏

float:
  facet: moves
  says: 能浮在水上 | 在水面上 | 漂在水上 | 不能沉
  cues: 浮, 漂, 水上, 水面

falls:
  facet: moves
  says: 会从上面落下来 | 往下掉 | 从高处下来 | 是往下落的
  cues: 落, 掉, 降, 飘

flows:
  facet: moves
  says: 会流动 | 一直在流 | 是流动的 | 流个不停
  cues: 流, 流动, 流淌, 水流

ridden:
  facet: moves
  says: 可以骑 | 能骑着走 | 有人骑 | 是可以骑的
  cues: 骑, 跨, 坐骑, 骑行

rails:
  facet: moves
  says: 有轨道 | 路线是固定的 | 不能随便拐弯 | 在轨道上跑
  cues: 轨道, 线路, 轨, 站

herd:
  facet: moves
  says: 经常成群 | 很少单独出现 | 一来就是一群 | 喜欢扎堆
  cues: 群, 成群, 一群, 扎堆

bites:
  facet: moves
  says: 会伤人 | 小心被它伤到 | 惹急了会攻击人 | 最好别惹
  cues: 咬, 攻击, 伤人, 蜇

predator:
  facet: moves
  says: 吃肉的 | 会捕猎 | 会抓别的动物吃 | 是食肉的
  cues: 吃肉, 捕猎, 猎, 食肉

grazer:
  facet: moves
  says: 吃素的 | 吃植物 | 吃草或者叶子 | 不吃肉
  cues: 吃草, 吃素, 食草, 草

seeds:
  facet: part
  says: 里面有籽 | 有籽 | 切开能看到籽 | 籽不止一颗
  cues: 籽, 子, 吐籽, 种子

pit:
  facet: part
  says: 里面有核 | 要吐核 | 中间有个核 | 吃完剩个核
  cues: 核, 吐核, 果核, 去核

shell:
  facet: part
  says: 有壳 | 外面有层壳 | 带壳的 | 壳是硬的
  cues: 壳, 硬壳, 外壳, 剥壳

filling:
  facet: part
  says: 里面有馅 | 带馅的 | 馅很重要 | 咬开里面有东西
  cues: 馅, 包, 馅料, 夹

bones:
  facet: part
  says: 有骨头 | 要吐骨头 | 得啃 | 吃完剩一堆骨头
  cues: 骨头, 骨, 刺, 啃

leafy:
  facet: part
  says: 叶子多 | 有很多叶子 | 长叶子的 | 叶子很好认
  cues: 叶, 叶子, 叶片, 绿叶

legs4:
  facet: part
  says: 四条腿 | 有四只脚 | 四只脚走路 | 长了四条腿
  cues: 四条腿, 四脚, 腿, 四肢

tail:
  facet: part
  says: 有尾巴 | 后面有条尾巴 | 尾巴会动 | 长着尾巴
  cues: 尾巴, 尾, 摇尾, 甩

wings:
  facet: part
  says: 有翅膀 | 长着翅膀 | 带翅膀的 | 身上有翅膀
  cues: 翅膀, 翅, 翼, 扇

horns:
  facet: part
  says: 头上有角 | 长着角 | 有犄角 | 角很显眼
  cues: 角, 犄角, 顶, 长角

eggs:
  facet: part
  says: 是卵生的 | 不是胎生的 | 靠产卵繁殖 | 小时候是孵出来的
  cues: 蛋, 卵, 孵, 下蛋

wheels:
  facet: part
  says: 有轮子 | 靠轮子走 | 带轮子的 | 底下有轮子
  cues: 轮, 轮子, 轮胎, 车轮

handle:
  facet: part
  says: 有个把儿 | 有手柄 | 有地方可以握 | 用的时候抓着把儿
  cues: 把, 柄, 把手, 手柄

lid:
  facet: part
  says: 有盖 | 带盖子 | 用完记得盖上 | 用之前要打开盖子
  cues: 盖, 盖子, 拧, 掀

buttons:
  facet: part
  says: 有按键 | 有按钮 | 得按一下才行 | 上面有键可以按
  cues: 按, 按钮, 按键, 开关

screen:
  facet: part
  says: 有屏幕 | 得看屏幕 | 离不开屏幕 | 要对着屏幕看
  cues: 屏幕, 屏, 显示, 画面

cord:
  facet: part
  says: 带根绳 | 离不开一根绳或线 | 有根长长的线 | 让我想到一根绳
  cues: 线, 绳, 缠, 绳子

pocket:
  facet: part
  says: 有口袋 | 带兜 | 有兜能装东西 | 兜里能放点东西
  cues: 口袋, 兜, 揣, 插兜

sleeves:
  facet: part
  says: 有袖子 | 胳膊要伸进去 | 带袖子的 | 有两只袖子
  cues: 袖, 袖子, 长袖, 袖口

ball:
  facet: part
  says: 是球类 | 离不开球 | 得盯着球 | 要用到球
  cues: 球, 打球, 球场, 传球

racket:
  facet: part
  says: 手里得拿东西打 | 要挥胳膊 | 得有球拍或者球杆 | 空手玩不了
  cues: 拍, 杆, 挥, 球拍

net:
  facet: part
  says: 有网 | 让我想到网 | 少不了一张网 | 能看到网
  cues: 网, 球网, 过网, 网眼

cards:
  facet: part
  says: 要用牌 | 手里有牌 | 牌好不好很重要 | 开局先拿牌
  cues: 牌, 发牌, 出牌, 洗牌

board:
  facet: part
  says: 有棋盘 | 要一步一步下 | 轮流下 | 有棋子
  cues: 棋, 棋盘, 棋子, 下棋

bottled:
  facet: part
  says: 一般是瓶装的 | 一瓶一瓶卖 | 有瓶装的 | 装在瓶子里
  cues: 瓶, 罐, 瓶装, 一瓶

packet:
  facet: part
  says: 有袋装的 | 一袋一袋的 | 一包一包卖 | 有包装袋
  cues: 袋, 包装, 一包, 拆

bowl:
  facet: part
  says: 用碗装 | 一碗一碗的 | 来一碗 | 端着碗吃
  cues: 碗, 一碗, 盛, 大碗

skewer:
  facet: part
  says: 有根棍儿 | 插在棍儿上 | 举着吃 | 吃完剩根棍
  cues: 串, 签, 棍, 竹签

seats:
  facet: part
  says: 有很多座位 | 进去先找座位 | 大家都坐着 | 里面能坐不少人
  cues: 座位, 座, 位子, 坐

password:
  facet: part
  says: 跟密码有关 | 要验证身份 | 得防着被人盗 | 让我想到密码
  cues: 密码, 验证, 登录, 账户

plot:
  facet: part
  says: 有剧情 | 有故事 | 怕被剧透 | 有主角
  cues: 剧情, 情节, 故事, 主角

pictures:
  facet: part
  says: 有图 | 主要看图 | 画面很重要 | 是用眼睛看的
  cues: 图, 画, 图片, 画面

numbers:
  facet: part
  says: 上面有数字 | 跟数字沾边 | 能看到数字 | 少不了数字
  cues: 数字, 号码, 号, 编号

cheap:
  facet: cost
  says: 不贵 | 花不了几个钱 | 挺便宜 | 一般人都花得起
  cues: 便宜, 不贵, 几块, 实惠

pricey:
  facet: cost
  says: 不便宜 | 挺花钱 | 挺贵的 | 花了会心疼
  cues: 贵, 值钱, 高档, 奢侈

free:
  facet: cost
  says: 不花钱 | 一般不用掏钱 | 免费的 | 不要钱
  cues: 免费, 不要钱, 白, 不花钱

paid:
  facet: cost
  says: 一般要花钱 | 得花点钱 | 不是免费的 | 要掏钱
  cues: 花钱, 收费, 付费, 费用

byweight:
  facet: cost
  says: 论斤卖 | 要称重 | 按斤算钱 | 买的时候要称
  cues: 斤, 称, 称重, 秤

brands:
  facet: cost
  says: 牌子很多 | 有人只认牌子 | 有大牌也有平价 | 价钱差别很大
  cues: 牌子, 品牌, 大牌, 名牌

member:
  facet: cost
  says: 可以办会员 | 有会员 | 办会员有优惠 | 老让你开会员
  cues: 会员, 办卡, 充值, vip

cute:
  facet: feeling
  says: 很可爱 | 萌萌的 | 挺招人喜欢 | 看着就可爱
  cues: 可爱, 萌, 呆萌, 讨喜

pretty:
  facet: feeling
  says: 很好看 | 颜值高 | 挺漂亮 | 看着就美
  cues: 好看, 漂亮, 美, 颜值

scary:
  facet: feeling
  says: 有点吓人 | 有人很怕 | 胆小的受不了 | 我有点怕
  cues: 怕, 吓人, 恐怖, 可怕

danger:
  facet: feeling
  says: 挺危险的 | 有点危险 | 弄不好会出事 | 得小心
  cues: 危险, 安全, 受伤, 小心

annoying:
  facet: feeling
  says: 挺烦人 | 没人喜欢 | 碰上就头疼 | 很讨厌
  cues: 烦, 讨厌, 嫌, 头疼

happy:
  facet: feeling
  says: 让人开心 | 挺开心的 | 心情会变好 | 想想就高兴
  cues: 开心, 高兴, 快乐, 幸福

sad:
  facet: feeling
  says: 让人难过 | 想起来心里不好受 | 有点伤感 | 有点心酸
  cues: 难过, 伤心, 哭, 伤感

nervous:
  facet: feeling
  says: 让人紧张 | 有点压力 | 心里会慌 | 让人心里没底
  cues: 紧张, 压力, 忐忑, 焦虑

thrill:
  facet: feeling
  says: 很刺激 | 心跳加速 | 够刺激 | 胆大的喜欢
  cues: 刺激, 心跳, 尖叫, 胆

funny:
  facet: feeling
  says: 挺搞笑 | 能把人逗乐 | 自带喜感 | 很好笑
  cues: 搞笑, 笑, 逗, 幽默

lucky:
  facet: feeling
  says: 寓意好 | 图个吉利 | 挺吉利的 | 有好兆头
  cues: 吉利, 喜庆, 吉祥, 寓意

formal:
  facet: feeling
  says: 比较正式 | 挺正式的 | 给人感觉很正经 | 不能太随便
  cues: 正式, 庄重, 正经, 严肃

casual:
  facet: feeling
  says: 很休闲 | 比较随意 | 不太正式 | 休闲风的
  cues: 休闲, 随意, 日常, 百搭

elegant:
  facet: feeling
  says: 很优雅 | 很有气质 | 挺有格调 | 感觉挺高雅
  cues: 优雅, 气质, 高雅, 格调

cool:
  facet: feeling
  says: 很帅 | 挺酷 | 很拉风 | 有范儿
  cues: 帅, 酷, 拉风, 范

addictive:
  facet: feeling
  says: 容易上瘾 | 一开始就停不下来 | 很上头 | 很难戒
  cues: 上瘾, 停不下, 上头, 沉迷

divisive:
  facet: feeling
  says: 有人喜欢有人讨厌 | 评价两极分化 | 不是谁都能接受 | 喜欢的特别喜欢
  cues: 争议, 两极, 受不了, 有人爱

traditional:
  facet: feeling
  says: 很传统 | 老一辈传下来的 | 有传统文化的感觉 | 传了很多年了
  cues: 传统, 文化, 非遗, 习俗

homely:
  facet: feeling
  says: 很家常 | 家里就能做 | 家里经常吃 | 我妈会做
  cues: 家常, 家里, 妈妈, 自己做

handy:
  facet: feeling
  says: 很方便 | 很省事 | 能省不少麻烦 | 有它方便多了
  cues: 方便, 省事, 实用, 便捷

strong:
  facet: feeling
  says: 力气大 | 很强壮 | 劲儿很大 | 挺有劲的
  cues: 力气, 壮, 强壮, 力量

fierce:
  facet: feeling
  says: 很凶 | 不好惹 | 凶起来吓人 | 看着就凶
  cues: 凶, 猛, 凶猛, 霸气

gentle:
  facet: feeling
  says: 性格温和 | 脾气好 | 挺温顺 | 看着很和善
  cues: 温顺, 温柔, 温和, 老实

scenic:
  facet: feeling
  says: 风景好 | 景色很美 | 看着很美 | 景色不错
  cues: 风景, 景色, 美景, 壮观

awkward:
  facet: feeling
  says: 有点尴尬 | 被人看到会不好意思 | 挺不好意思的 | 容易社死
  cues: 尴尬, 社死, 丢人, 不好意思

unseen:
  facet: feeling
  says: 摸不着 | 没有实体 | 不是实物 | 不是能拿在手里的东西
  cues: 摸不着, 无形, 抽象, 虚拟

reflex:
  facet: feeling
  says: 控制不住 | 自己控制不了 | 说来就来 | 想忍也忍不住
  cues: 忍不住, 控制, 本能, 突然

important:
  facet: feeling
  says: 很重要 | 没了可不行 | 少不了它 | 挺重要的
  cues: 重要, 必须, 关键, 必需

common:
  facet: feeling
  says: 很常见 | 一点不稀奇 | 大家都熟 | 挺常见的
  cues: 常见, 普通, 到处, 普遍

hightech:
  facet: feeling
  says: 科技含量高 | 挺高科技的 | 有科技感 | 技术很先进
  cues: 科技, 先进, 智能, 高科技

disaster:
  facet: feeling
  says: 会造成损失 | 破坏力大 | 发生了会上新闻 | 算灾害
  cues: 灾, 灾害, 破坏, 损失

faith:
  facet: feeling
  says: 跟信仰有关 | 有人信这个 | 跟宗教沾边 | 让我想到宗教
  cues: 信仰, 拜, 佛, 宗教

social:
  facet: feeling
  says: 跟人际关系有关 | 要跟人打交道 | 涉及到别人 | 跟社交沾边
  cues: 社交, 人情, 关系, 朋友

building:
  facet: kind
  says: 是建筑 | 是人建的 | 是建出来的 | 算一种建筑
  cues: 建筑, 修建, 盖, 工程

genre:
  facet: kind
  says: 是一种类型 | 这类作品很多 | 有不少经典作品 | 有人就爱这一类
  cues: 类型, 题材, 作品, 风格

supernatural:
  facet: kind
  says: 不是普通人 | 不是凡人 | 来头不一般 | 不是一般人
  cues: 非人, 妖, 神, 超自然

capital:
  facet: where
  says: 在北京 | 去北京能看到 | 北京人很熟 | 到北京玩可以去
  cues: 北京, 首都, 京城, 帝都

nearby:
  facet: where
  says: 我家附近就有 | 到处都有 | 走几步就能找到 | 哪个城市都有
  cues: 附近, 楼下, 到处, 家门口

limb:
  facet: where
  says: 身体要动 | 得动起来 | 有动作 | 姿势很重要
  cues: 动作, 姿势, 肢体, 身体

anyone:
  facet: when
  says: 谁都可能遇到 | 很多人经历过 | 男女都会有 | 很多人都有过
  cues: 经历, 谁都, 人人, 遇到

passes:
  facet: when
  says: 过一阵就好了 | 总会过去的 | 缓一缓就好 | 不会一直这样
  cues: 恢复, 缓, 过去, 好转

schooldays:
  facet: when
  says: 学生时代的回忆 | 上学那会儿很熟 | 让我想起上学的时候 | 读书时候的事
  cues: 学生时代, 青春, 同学, 当年

memory:
  facet: when
  says: 会留下回忆 | 很难忘 | 多年后还会想起 | 印象很深
  cues: 回忆, 难忘, 记得, 怀念

exercise:
  facet: use
  says: 体育课上有 | 操场上见得到 | 体育老师会教 | 在学校里练过
  cues: 体育课, 操场, 体测, 运动会

booking:
  facet: use
  says: 最好提前订 | 得提前约 | 要提前安排 | 临时弄可能来不及
  cues: 预约, 订, 提前, 预订

manual:
  facet: use
  says: 得动手 | 手要巧一点 | 要用手弄 | 靠一双手
  cues: 动手, 手动, 手工, 双手

affects:
  facet: use
  says: 影响状态 | 会耽误事 | 搞得人没状态 | 干什么都不得劲
  cues: 状态, 影响, 没精神, 耽误

adult:
  facet: who
  says: 一般是大人的事 | 小孩还轮不到 | 成年人比较熟 | 长大了才会接触
  cues: 成年, 大人, 成人, 年纪

known:
  facet: who
  says: 生活里常见到 | 身边就有 | 很多人都遇到过 | 平时能遇到
  cues: 身边, 认识, 打交道, 遇到

allages:
  facet: who
  says: 老少都合适 | 不挑年龄 | 大人小孩都行 | 多大岁数都可以
  cues: 老少, 年龄, 大众, 全民

parts:
  facet: part
  says: 有好几部 | 出了不止一部 | 是一个系列 | 续作不少
  cues: 系列, 续集, 几部, 几代

catchphrase:
  facet: part
  says: 有句话很出名 | 有句话大家都会说 | 有名句 | 有句经典的话
  cues: 台词, 口头禅, 名言, 语录

signature:
  facet: part
  says: 有标志性的东西 | 随身的东西很好认 | 看道具就知道是谁 | 有个招牌道具
  cues: 装备, 道具, 法宝, 兵器

looks:
  facet: feeling
  says: 影响颜值 | 关系到好不好看 | 在意长相的人会关心 | 爱美的人很在意
  cues: 外貌, 颜值, 形象, 长相

serious:
  facet: feeling
  says: 不能开玩笑 | 得认真对待 | 马虎不得 | 挺严肃的
  cues: 认真, 严谨, 仔细, 马虎

negative:
  facet: feeling
  says: 不是什么好事 | 挺负面的 | 没人喜欢这样 | 让人不舒服
  cues: 负面, 不爽, 难受, 郁闷

homegrown:
  facet: who
  says: 是中国的 | 不是外国的 | 咱们中国的 | 中国人都知道
  cues: 中国, 本土, 国产, 咱们

innate:
  facet: who
  says: 不用买，自己就有 | 是自己身上的 | 每个人的不太一样 | 别人身上也有
  cues: 天生, 自带, 人人, 身上

seasonal:
  facet: who
  says: 一年一回 | 是四季之一 | 大概三个月 | 每年都会轮到
  cues: 季节, 四季, 换季, 月份
