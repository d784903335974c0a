T恤:
  is: garment torso summer casual sleeves common variety cloth washable
  brings: 短袖, 圆领, 纯棉, 印花, 白, 套头, 文化衫, 优衣库, 领口, 图案, 穿, 衣服, 搭
  own: 胸前常印着图案 | 名字里有个字母

衬衫:
  is: garment torso sleeves formal office common cloth washable
  brings: 扣子, 领子, 熨, 领带, 程序员, 九磅十五便士, 皱, 袖口, 塞, 穿, 衣服, 搭, 格子
  own: 扣子容易扣错位 | 格子款是程序员标配

卫衣:
  is: garment torso sleeves casual youth comfy autumn cloth washable
  brings: 帽子, 抽绳, 套头, 宽松, 加绒, 连帽, 大学生, 兜, 运动, 潮, 穿, 衣服, 搭
  own: 两根绳总不一样长 | 后面常带个帽

毛衣:
  is: garment torso sleeves warmth winter soft cloth washable
  brings: 织, 静电, 起球, 高领, 扎, 妈妈, 线, 羊, 缩水, 针, 穿, 衣服, 搭
  own: 脱的时候噼啪响 | 妈妈会亲手织

羽绒服:
  is: garment torso sleeves warmth winter pocket lightweight cloth washable
  brings: 鸭, 鹅, 波司登, 蓬松, 跑毛, 臃肿, 拉链, 面包, 长款, 充, 穿, 衣服, 搭
  own: 穿上像个面包 | 偶尔会钻出一根毛

大衣:
  is: garment sleeves warmth winter pocket cloth washable
  brings: 呢子, 羊绒, 军, 韩剧, 驼色, 双排扣, 外套, 粘毛, 气场, 过膝, 穿, 衣服, 搭
  own: 韩剧男主的冬装 | 要风度也要点温度

风衣:
  is: garment sleeves autumn cool pocket cloth washable
  brings: 腰带, 卡其, 英伦, 侦探, 巴宝莉, 外套, 小马哥, 飘, 立领, 双排扣, 穿, 衣服, 搭
  own: 侦探和特工爱穿 | 走起来下摆会飘

夹克:
  is: garment torso sleeves casual pocket cool autumn cloth washable
  brings: 皮, 拉链, 外套, 飞行员, 行政, 机车, 短款, 牛仔, 爸爸, 翻领, 穿, 衣服, 搭
  own: 有种款式很像干部 | 皮的适合骑摩托

冲锋衣:
  is: garment torso sleeves protect pocket cloth washable
  brings: 防水, 防风, 登山, 始祖鸟, 三合一, 骆驼, 拉链, 徒步, 帽子, 硬壳, 穿, 衣服, 搭
  own: 本来是爬山穿的 | 水珠落上去会滚走

西装:
  is: garment formal office sleeves men pocket wedding cloth
  brings: 领带, 面试, 正装, 定制, 中介, 保险, 三件套, 熨, 笔挺, 穿, 衣服, 搭, 革履
  own: 穿不好像卖保险的 | 一般要送去干洗

背心:
  is: garment torso summer casual lightweight comfy cheap cloth washable
  brings: 无袖, 肌肉, 吊带, 打底, 白, 大爷, 汗, 马甲, 穿, 衣服, 搭, 老头, 跨栏
  own: 两条胳膊全露着 | 大爷乘凉的标配

睡衣:
  is: garment sleep home comfy soft night casual cloth washable
  brings: 珊瑚绒, 真丝, 居家, 宽松, 洗完澡, 省服, 一套, 下楼, 纽扣, 穿, 衣服, 搭, 派对
  own: 回家第一件事换上 | 有人敢穿去买菜

校服:
  is: garment school sleeves childhood classroom cloth washable
  brings: 蓝白, 宽大, 统一, 丑, 签名, 拉链, 周一, 运动, 改裤脚, 青春, 穿, 衣服, 搭
  own: 几千人天天撞衫 | 毕业时写满名字

泳衣:
  is: garment water summer elastic lightweight variety cloth washable
  brings: 游泳, 比基尼, 连体, 泳池, 沙滩, 身材, 紧, 速干, 温泉, 下水, 穿, 衣服, 搭
  own: 下水前要换上 | 专门穿来弄湿的

旗袍:
  is: garment women chinese elegant traditional pretty retro cloth washable
  brings: 开叉, 盘扣, 民国, 上海, 身材, 花样年华, 高考, 立领, 丝绸, 修身, 穿, 衣服, 搭
  own: 送考的妈妈爱穿 | 侧面开着叉

汉服:
  is: garment chinese traditional ancient photo pretty sleeves cloth washable
  brings: 古装, 马面裙, 飘逸, 同袍, 发簪, 西安, 襦裙, 仙, 穿越, 形制, 穿, 衣服, 搭
  own: 穿上像穿越了 | 古城景区满街都是

婚纱:
  is: garment wedding women white pretty pricey cloth
  brings: 新娘, 拖尾, 头纱, 租, 照, 试, 蕾丝, 教堂, 裙摆, 一次, 穿, 衣服, 搭
  own: 多数人是租的 | 后面得有人帮着提

连衣裙:
  is: garment women summer pretty variety elegant cloth washable
  brings: 碎花, 收腰, 转圈, 吊带, 拉链, 约会, 飘, 小黑, 裙摆, 穿, 衣服, 搭, 一件
  own: 一件就不用想搭配 | 上下是一体的

短裙:
  is: garment women summer foot pretty youth variety cloth washable
  brings: 百褶, 迷你, 腿, 膝盖, 网球, 啦啦队, 风, 穿, 衣服, 搭, jk, 走光, 安全裤
  own: 刮风时得按着 | 长度不过膝盖

牛仔裤:
  is: garment foot blue casual pocket durable common cloth washable
  brings: 破洞, 李维斯, 紧身, 丹宁, 掉色, 直筒, 矿工, 拉链, 水洗, 喇叭, 穿, 衣服, 搭
  own: 破了洞反而更贵 | 最早是给矿工的

短裤:
  is: garment foot summer casual comfy pocket cooling cloth washable
  brings: 沙滩, 大裤衩, 膝盖, 运动, 拖鞋, 热, 蚊子, 松紧, 穿, 衣服, 搭, 五分, 腿毛
  own: 小腿全露在外面 | 配拖鞋最自在

秋裤:
  is: garment foot warmth winter elastic comfy cloth washable
  brings: 妈妈, 冷, 塞袜子, 打底, 里面, 降温, 棉毛, 土, 保暖, 红, 穿, 衣服, 搭
  own: 你妈觉得你该穿了 | 要塞进袜子里

内裤:
  is: garment everyday daily cloth washable soft
  brings: 三角, 平角, 本命年, 换, 红, 纯棉, 裤衩, 私密, 穿, 衣服, 搭, 超人, 贴身
  own: 超人穿在外面 | 本命年要买红的

袜子:
  is: garment foot pair everyday daily elastic cheap cloth washable warmth
  brings: 脚, 臭, 破洞, 船, 圣诞, 洗, 长筒, 棉, 脚趾, 穿, 衣服, 搭, 一只
  own: 总是莫名少一只 | 破了洞不敢脱鞋

丝袜:
  is: garment foot women elastic lightweight pair washable
  brings: 黑, 勾, 腿, 奶茶, 薄, 光腿神器, 连裤, 透, 穿, 衣服, 搭, 肉色, 劫匪
  own: 一勾就报废 | 劫匪拿它套头

雨衣:
  is: garment rain protect plastic cheap lightweight daily carry
  brings: 骑车, 披, 防水, 一次性, 帽子, 闷, 电动车, 透明, 漂流, 斗篷, 穿, 衣服, 搭
  own: 骑车时比伞好用 | 外面不湿里面闷湿

拖鞋:
  is: shoes home casual comfy cheap foot pair garment daily
  brings: 洗澡, 蟑螂, 趿拉, 广东, 棉, 凉, 一次性, 进门, 夹脚, 鞋, 走路, 穿, 人字
  own: 打蟑螂很顺手 | 进门先换上

高跟鞋:
  is: shoes women elegant foot pair garment
  brings: 磨脚, 细, 崴, 气场, 哒哒, 红底, 增高, 恨天高, 下水道, 鞋, 走路, 穿, 厘米
  own: 美是美就是受罪 | 老远就听见哒哒响

运动鞋:
  is: shoes comfy casual brands rubber foot pair garment
  brings: 耐克, 阿迪, 跑步, 鞋带, 气垫, 李宁, 球, aj, 安踏, 刷, 鞋, 走路, 穿
  own: 体育课必须穿 | 限量款有人炒

皮鞋:
  is: shoes leather formal office shiny men foot pair garment
  brings: 擦, 油, 西装, 锃亮, 黑, 正装, 温州, 尖头, 磨脚, 布洛克, 鞋, 走路, 穿
  own: 得经常上油 | 和西装是一套

凉鞋:
  is: shoes summer casual cooling comfy variety foot pair garment
  brings: 露脚趾, 带子, 沙滩, 晒痕, 水晶, 袜子, 罗马, 透气, 踩水, 魔术贴, 鞋, 走路, 穿
  own: 会晒出花纹 | 配袜子有争议

靴子:
  is: shoes winter leather warmth cool variety foot pair garment
  brings: 马丁, 长筒, 雪地, 过膝, 猫, 落地, 难脱, 拉链, 切尔西, 军, 鞋, 走路, 穿
  own: 脱的时候要使劲拔 | 有只猫穿着它

帆布鞋:
  is: shoes cloth casual youth rubber washable foot pair garment
  brings: 匡威, 回力, 学生, 高帮, 鞋带, 平底, 小白, 青春, 涂鸦, 硫化, 鞋, 走路, 穿
  own: 学生时代人手一双 | 平底，很有青春感

洞洞鞋:
  is: shoes summer casual comfy divisive lightweight foot pair garment
  brings: 丑, 孔, 鞋花, 医生, 踩屎感, 扶梯, 透气, crocs, 涉水, 后带, 鞋, 走路, 穿
  own: 丑但穿了就回不去 | 上面能插小装饰

雨鞋:
  is: shoes rain rubber protect rural foot pair garment
  brings: 防水, 踩水坑, 胶, 高筒, 泥, 下田, 闷, 佩奇, 赶海, 套, 鞋, 走路, 穿
  own: 踩水坑不用怕 | 下田赶海都穿

帽子:
  is: accessory head variety cloth common casual worn
  brings: 鸭舌, 遮阳, 绿, 没洗头, 棒球, 渔夫, 檐, 扣, 高, 摘, 戴, 搭配, 好看
  own: 没洗头就靠它 | 绿色的不能送人

围巾:
  is: accessory neck warmth winter long soft gift worn cloth
  brings: 织, 绕, 羊绒, 红, 格子, 系, 毛线, 雪人, 披, 流苏, 戴, 搭配, 好看
  own: 有人亲手织来送人 | 要绕上两圈

手套:
  is: accessory hand pair warmth winter protect washable worn cloth daily
  brings: 五指, 棉, 一次性, 触屏, 拳击, 橡胶, 露指, 骑车, 皮, 小龙虾, 戴, 搭配, 好看
  own: 有五个小房间 | 戴上就不好划屏幕

耳罩:
  is: accessory head warmth winter furry soft worn
  brings: 耳朵, 冻, 毛绒, 东北, 骑车, 隔音, 护, 夹, 耳机, 捂, 戴, 搭配, 好看
  own: 戴上听不太清 | 像个没声音的头戴设备

领带:
  is: accessory neck men formal long office cloth worn
  brings: 西装, 打, 结, 温莎, 衬衫, 夹, 勒, 条纹, 父亲节, 松, 戴, 搭配, 好看
  own: 很多人不会打 | 垂在胸口正中

皮带:
  is: accessory leather long men fasten ring brands
  brings: 腰, 扣, 孔, 裤子, 爱马仕, 勒, 抽, 爸爸, 松, 七匹狼, 戴, 搭配, 好看
  own: 吃撑了要松一格 | 小时候怕爸爸抽出它

戒指:
  is: accessory hand ring wedding shiny pricey couple worn
  brings: 求婚, 钻, 无名指, 对, 克拉, 魔, 交换, 金, 单膝, 圈, 戴, 搭配, 好看
  own: 戴哪根有讲究 | 单膝跪地时掏出来

项链:
  is: accessory neck shiny gift women pricey ring worn
  brings: 吊坠, 珍珠, 金, 锁骨, 莫泊桑, 扣, 银, 链子, 海洋之心, 首饰, 戴, 搭配, 好看
  own: 莫泊桑写过 | 后面的扣得别人帮忙

耳环:
  is: accessory pair women shiny head small gift worn
  brings: 耳洞, 耳垂, 坠, 钉, 晃, 珍珠, 银, 夹, 过敏, 首饰, 戴, 搭配, 好看
  own: 一般得先打个洞 | 容易只剩一只

手镯:
  is: accessory hand ring women pricey gift hard worn
  brings: 玉, 翡翠, 金, 银, 传家, 婆婆, 手腕, 碎, 圈口, 首饰, 戴, 搭配, 好看
  own: 婆婆传给儿媳 | 玉的最怕磕

手表:
  is: accessory hand time measure brands gift pricey worn
  brings: 劳力士, 腕, 指针, 机械, 几点, 表带, 瑞士, 卡西欧, 防水, 秒, 戴, 搭配, 好看
  own: 抬一下胳膊就知道 | 瑞士的最有名

眼镜:
  is: accessory eyes face clear fragile everyday worn
  brings: 近视, 度数, 框, 起雾, 配, 推, 镜片, 斯文, 鼻梁, 四眼, 戴, 搭配, 好看
  own: 吃面会起雾 | 摘了就六亲不认

墨镜:
  is: accessory eyes face black cool summer protect worn
  brings: 太阳, 遮阳, 明星, 王家卫, 开车, 盲人, 偏光, 装酷, 海边, 保镖, 戴, 搭配, 好看
  own: 别人不知道你在看哪 | 明星出门必备

发卡:
  is: accessory hair women small fasten cheap head worn
  brings: 夹, 刘海, 蝴蝶结, 别, 一字, 丢, 撬锁, 碎发, 头饰, 鲨鱼, 戴, 搭配, 好看
  own: 电影里能用来开锁 | 管住刘海

皮筋:
  is: accessory hair elastic ring cheap fasten women
  brings: 扎, 马尾, 手腕, 头绳, 丢, 辫子, 跳, 男朋友, 弹, 绑, 戴, 搭配, 好看
  own: 买一百根也会丢光 | 男生手上戴它表示有主

假发:
  is: accessory hair head lightweight variety worn
  brings: 秃, 套, cos, 风吹, 法官, 片, 掉, 发网, 造型, 光头, 戴, 搭配, 好看
  own: 最怕刮大风 | 一秒换个造型

头盔:
  is: head protect hard round plastic worn common
  brings: 骑车, 安全, 电动车, 摩托, 交警, 外卖, 罚款, 扣, 三级, 竹蜻蜓, 戴, 搭配, 好看
  own: 骑车不戴会被拦 | 会压坏发型

书包:
  is: container school cloth childhood learn openshut
  brings: 背, 课本, 双肩, 作业, 拉链, 炸学校, 开学, 小学生, 沉, 肩带, 装, 带, 出门
  own: 开学前要买新的 | 小小年纪就被它压着

钱包:
  is: container money leather small important daily carry
  brings: 现金, 卡, 瘪, 丢, 小偷, 照片, 鼓, 掏, 夹层, 零钱, 装, 带, 出门
  own: 月底就瘪了 | 现在很多人不带了

手提包:
  is: container women leather brands accessory handle pricey gift
  brings: lv, 爱马仕, 拎, 挎, 治百病, 奢侈品, 口红, 香奈儿, 限量, 通勤, 装, 带, 出门
  own: 据说能治百病 | 大牌的要配货

拉链:
  is: small fasten metal openshut long common cheap
  brings: 卡住, 拉, 齿, 裤子, 夹肉, 外套, 头, 忘, 书包, 嘴, 衣服, 小, 用
  own: 忘了弄好很尴尬 | 两排牙咬在一起

纽扣:
  is: small fasten round tiny plastic common cheap flat
  brings: 缝, 掉, 衬衫, 扣眼, 崩, 第二颗, 解, 针线, 电池, 备用, 衣服, 小, 用
  own: 胖了会把它崩飞 | 第一颗错了全都错

鞋带:
  is: fasten long foot pair cord cheap common
  brings: 系, 蝴蝶结, 散, 踩, 蹲, 死结, 穿孔, 绊, 松, 白, 衣服, 小, 用
  own: 走着走着就开了 | 得蹲下来处理

口红:
  is: cosmetic mouth red women carry gift brands skin
  brings: 色号, 唇, 李佳琦, 涂, 斩男, 哑光, 芭比粉, 印, 补, 管, 化妆, 美, 脸
  own: 直男分不清色号 | 会留在杯沿上

香水:
  is: cosmetic fragrant liquid bottled gift brands pricey
  brings: 喷, 香奈儿, 前调, 手腕, 法国, 留香, 有毒, 古龙, 小样, 刺鼻, 化妆, 美, 脸
  own: 分前调中调后调 | 人走了它还在

面膜:
  is: cosmetic face wet disposable skin women
  brings: 敷, 补水, 十五分钟, 贴, 吓人, 精华, 片, 前男友, 撕, 黄瓜, 化妆, 美, 脸
  own: 用着时不能笑 | 敷着出门能吓到人

粉底液:
  is: cosmetic face skin bottled women brands disposable
  brings: 遮瑕, 色号, 卡粉, 美妆蛋, 白, 底妆, 持妆, 脱妆, 拍, 假面, 化妆, 美, 脸
  own: 选错了和脖子两个色 | 化妆先打这一层

眼影:
  is: cosmetic eyes colourful women face brands
  brings: 盘, 大地色, 晕染, 刷, 亮片, 烟熏, 眼皮, 哑光, 摔碎, 配色, 化妆, 美, 脸
  own: 一盘只用两三格 | 画不好像挨了一拳

腮红:
  is: cosmetic face pink women skin brands small
  brings: 脸颊, 气色, 刷, 苹果肌, 猴屁股, 扫, 胭脂, 害羞, 高原, 晕, 化妆, 美, 脸
  own: 下手重了像猴屁股 | 让人显得有气色

眉笔:
  is: cosmetic face long women held small cheap
  brings: 画, 眉毛, 对称, 削, 蜡笔小新, 描, 花西子, 79, 灰, 旋转, 化妆, 美, 脸
  own: 两边总画不对称 | 曾因七十九块上热搜

睫毛膏:
  is: cosmetic eyes black women face small carry brands
  brings: 刷, 卷翘, 晕, 防水, 熊猫眼, 浓密, 夹, 纤长, 哭, 化妆, 美, 脸, 苍蝇腿
  own: 哭了会变熊猫 | 涂不好像苍蝇腿

指甲油:
  is: cosmetic hand colourful smelly women bottled shiny
  brings: 美甲, 涂, 晾干, 小刷子, 卸, 亮片, 掉, 脚趾, 红, 胶, 化妆, 美, 脸
  own: 涂完得举着等干 | 瓶盖上连着小刷

防晒霜:
  is: cosmetic skin summer protect disposable face
  brings: 紫外线, spf, 晒黑, 海边, 军训, 补涂, 安耐晒, 油, 泛白, 太阳, 化妆, 美, 脸
  own: 军训前要囤 | 阴天也得涂

洗面奶:
  is: cosmetic face clean foam bathroom everyday disposable skin
  brings: 洗脸, 控油, 挤, 氨基酸, 牙膏, 紧绷, 揉, 洁面, 早晚, 男士, 化妆, 美, 脸
  own: 迷糊时会当成牙膏 | 很多男生唯一的护肤品

护手霜:
  is: cosmetic hand skin winter fragrant carry disposable small
  brings: 干裂, 滋润, 抹, 保湿, 欧舒丹, 管, 搓, 油, 伴手礼, 化妆, 美, 脸, 挤多
  own: 挤多了就分给旁边人 | 涂完拧不开瓶盖

润唇膏:
  is: cosmetic mouth skin winter carry small disposable cheap
  brings: 干裂, 起皮, 曼秀雷敦, 薄荷, 无色, 保湿, 转, 丢, 嘴唇, 固体胶, 化妆, 美, 脸
  own: 从没用完就丢了 | 长得像固体胶

棉袄:
  is: garment torso sleeves warmth winter soft cloth washable
  brings: 小, 贴心, 花, 东北, 厚, 臃肿, 奶奶, 漏风, 棉花, 穿, 衣服, 搭, 女儿
  own: 女儿被比作贴心的它 | 东北的特别花

马甲:
  is: garment torso casual pocket variety autumn cloth washable
  brings: 无袖, 小号, 线, 志愿者, 红, 西装, 背心, 赵本山, 掉, 穿, 衣服, 搭, 乌龟
  own: 换了它照样认得你 | 没有袖子

运动服:
  is: garment comfy casual gym sleeves brands elastic cloth washable
  brings: 速干, 套装, 跑步, 阿迪, 三道杠, 拉链, 体育老师, 透气, 李宁, 宽松, 穿, 衣服, 搭
  own: 体育老师天天穿 | 出汗了也不怕

背带裤:
  is: garment cute casual pocket youth cloth washable
  brings: 马里奥, 小黄人, 肩带, 减龄, 工装, 上厕所, 牛仔, 扣, 篮球, 中分, 穿, 衣服, 搭
  own: 上厕所很麻烦 | 马里奥同款

打底裤:
  is: garment foot women elastic winter warmth cloth washable
  brings: 紧身, 加绒, 裙子, 黑色, 光腿, 鲨鱼, 显瘦, 起球, 踩脚, 内搭, 穿, 衣服, 搭
  own: 紧紧贴着腿 | 穿在裙子里面

浴袍:
  is: garment bathroom soft comfy sleeves white cloth washable
  brings: 酒店, 腰带, 洗完澡, 温泉, 毛巾, 系, 吸水, 桑拿, 敞, 裹, 穿, 衣服, 搭
  own: 酒店衣柜里挂着 | 全靠一根腰带

和服:
  is: garment japan traditional sleeves pretty cloth washable
  brings: 木屐, 腰带, 樱花, 京都, 小枕头, 碎步, 艺伎, 浴衣, 花火, 跪坐, 穿, 衣服, 搭
  own: 背后像背个小枕头 | 穿上只能迈小步

迷彩服:
  is: garment green patterned sleeves pocket cloth washable
  brings: 军训, 伪装, 部队, 丛林, 士兵, 隐蔽, 工地, 腰带, 作训, 帽, 穿, 衣服, 搭
  own: 钻进草丛就找不到 | 新生都穿过

白大褂:
  is: garment white medical sleeves pocket cloth washable
  brings: 医生, 实验室, 听诊器, 笔, 消毒, 护士, 高血压, 天使, 药店, 扣子, 穿, 衣服, 搭
  own: 小孩一见就哭 | 兜里的笔总丢

皇冠:
  is: accessory head royal shiny ring metal worn
  brings: 国王, 公主, 宝石, 加冕, 承其重, 生日, 金, 女王, 丰田, 头饰, 戴, 搭配, 好看
  own: 想戴就得承其重 | 过生日有纸做的

发簪:
  is: accessory hair chinese traditional long women pointed worn
  brings: 盘发, 古装, 汉服, 插, 步摇, 玉, 定情, 筷子, 木, 钗, 戴, 搭配, 好看
  own: 筷子也能代替 | 古装剧里的定情物

手串:
  is: accessory hand elders men worn wood
  brings: 盘, 佛珠, 文玩, 菩提, 檀木, 开光, 雍和宫, 珠子, 中年, 戴, 搭配, 好看, 包浆
  own: 越盘越亮 | 中年人的标配

草帽:
  is: accessory head summer rural protect lightweight worn
  brings: 遮阳, 路飞, 农民, 编, 海边, 麦秆, 宽檐, 稻草人, 风吹, 田, 戴, 搭配, 好看
  own: 路飞的宝贝 | 是编出来的

丝巾:
  is: accessory neck women colourful lightweight cloth worn
  brings: 大妈, 拍照, 挥, 空姐, 真丝, 系, 飘, 爱马仕, 旅游, 方, 戴, 搭配, 好看
  own: 阿姨拍照的法宝 | 迎着风举起来

裙子:
  is: garment women pretty variety cloth washable
  brings: 女生, 飘, 转圈, 夏天

外套:
  is: garment sleeves pocket autumn cloth washable
  brings: 披, 降温, 穿外面, 脱
