T恤:
  is: garment torso summer casual sleeves common variety cloth washable
  brings: 短袖, 圆领, 纯棉, 印花, 白, 套头, 文化衫, 优衣库, 领口, 图案, 穿, 衣服, 搭
  says: garment=是穿的 | torso=穿在上半身 | summer=夏天穿得多 | casual=挺休闲的 | sleeves=带袖子 | common=人人都有几件 | variety=款式特别多 | cloth=料子很重要 | washable=脏了扔洗衣机
  own: 胸前常印着图案 | 名字里有个字母 | 领口越洗越松 | 旧了就降级当睡衣
衬衫:
  is: garment torso sleeves formal office common cloth washable
  brings: 扣子, 领子, 熨, 领带, 程序员, 九磅十五便士, 皱, 袖口, 塞, 穿, 衣服, 搭, 格子
  says: garment=是穿的 | torso=穿在上半身 | sleeves=带袖子 | formal=显得比较正式 | office=上班常穿 | common=人人都有一件 | cloth=料子很重要 | washable=得经常洗
  own: 扣子容易扣错位 | 格子款是程序员标配 | 不熨就皱巴巴 | 听力里它九镑十五便士
卫衣:
  is: garment torso sleeves casual youth comfy autumn cloth washable
  brings: 帽子, 抽绳, 套头, 宽松, 加绒, 连帽, 大学生, 兜, 运动, 潮, 穿, 衣服, 搭
  says: garment=是穿的 | torso=穿在上半身 | sleeves=带袖子 | casual=挺休闲的 | youth=年轻人爱穿 | comfy=穿着很舒服 | autumn=秋天正合适 | cloth=料子很重要 | washable=脏了扔进去洗
  own: 两根绳总不一样长 | 后面常带个帽 | 肚子前的兜两边通着 | 天冷了换加绒的
毛衣:
  is: garment torso sleeves warmth winter soft cloth washable
  brings: 织, 静电, 起球, 高领, 扎, 妈妈, 线, 羊, 缩水, 针, 穿, 衣服, 搭
  says: garment=是穿的 | torso=穿在上半身 | sleeves=带袖子 | warmth=特别保暖 | winter=天冷了才穿 | soft=摸着软软的 | cloth=料子很重要 | washable=洗的时候得小心
  own: 脱的时候噼啪响 | 妈妈会亲手织 | 高领的有点扎脖子 | 穿久了会起球
羽绒服:
  is: garment torso sleeves warmth winter pocket lightweight cloth washable
  brings: 鸭, 鹅, 波司登, 蓬松, 跑毛, 臃肿, 拉链, 面包, 长款, 充, 穿, 衣服, 搭
  says: garment=是穿的 | torso=穿在上半身 | sleeves=带袖子 | warmth=特别保暖 | winter=冬天少不了 | pocket=一般都有兜 | lightweight=其实没多重 | cloth=面料挺讲究 | washable=洗起来挺麻烦
  own: 穿上像个面包 | 偶尔会钻出一根毛 | 晒完得使劲拍蓬 | 鹅的比鸭的贵
大衣:
  is: garment sleeves warmth winter pocket cloth washable
  brings: 呢子, 羊绒, 军, 韩剧, 驼色, 双排扣, 外套, 粘毛, 气场, 过膝, 穿, 衣服, 搭
  says: garment=是穿的 | sleeves=带袖子 | warmth=挺保暖的 | winter=天冷了才穿 | pocket=一般都有兜 | cloth=料子很重要 | washable=洗起来挺麻烦
  own: 韩剧男主的冬装 | 要风度也要点温度 | 呢子的特别爱粘毛 | 军绿色那款最抗冻
风衣:
  is: garment sleeves autumn cool pocket cloth washable
  brings: 腰带, 卡其, 英伦, 侦探, 巴宝莉, 外套, 小马哥, 飘, 立领, 双排扣, 穿, 衣服, 搭
  says: garment=是穿的 | sleeves=带袖子 | autumn=秋天正合适 | cool=穿上挺帅 | pocket=一般都有兜 | cloth=料子很重要 | washable=脏了得洗
  own: 侦探和特工爱穿 | 走起来下摆会飘 | 卡其色最经典 | 腰带常系在背后
夹克:
  is: garment torso sleeves casual pocket cool autumn cloth washable
  brings: 皮, 拉链, 外套, 飞行员, 行政, 机车, 短款, 牛仔, 爸爸, 翻领, 穿, 衣服, 搭
  says: garment=是穿的 | torso=穿在上半身 | sleeves=带袖子 | casual=挺休闲的 | pocket=一般都有兜 | cool=穿上挺帅 | autumn=秋天正合适 | cloth=料子很重要 | washable=脏了得洗
  own: 有种款式很像干部 | 皮的适合骑摩托 | 长度刚好到腰 | 有一款以飞行员命名
冲锋衣:
  is: garment torso sleeves protect pocket cloth washable
  brings: 防水, 防风, 登山, 始祖鸟, 三合一, 骆驼, 拉链, 徒步, 帽子, 硬壳, 穿, 衣服, 搭
  says: garment=是穿的 | torso=穿在上半身 | sleeves=带袖子 | protect=能挡风挡雨 | pocket=兜挺多 | cloth=面料很讲究 | washable=不能洗太勤
  own: 本来是爬山穿的 | 水珠落上去会滚走 | 内胆可以拆下来 | 带只鸟的特别贵
西装:
  is: garment formal office sleeves men pocket wedding cloth
  brings: 领带, 面试, 正装, 定制, 中介, 保险, 三件套, 熨, 笔挺, 穿, 衣服, 搭, 革履
  says: garment=是穿的 | formal=显得很正式 | office=有人上班得穿 | sleeves=带袖子 | men=男的穿得多 | pocket=有好几个兜 | wedding=结婚时会穿 | cloth=料子很重要
  own: 穿不好像卖保险的 | 一般要送去干洗 | 最下面那颗扣不系 | 讲究的得量身定做
背心:
  is: garment torso summer casual lightweight comfy cheap cloth washable
  brings: 无袖, 肌肉, 吊带, 打底, 白, 大爷, 汗, 马甲, 穿, 衣服, 搭, 老头, 跨栏
  says: garment=是穿的 | torso=穿在上半身 | summer=夏天穿得多 | casual=特别随意 | lightweight=没什么分量 | comfy=穿着很自在 | cheap=花不了几个钱 | cloth=一般是棉的 | washable=得经常洗
  own: 两条胳膊全露着 | 大爷乘凉的标配 | 有肌肉的最爱穿 | 有种款式像个工字
睡衣:
  is: garment sleep home comfy soft night casual cloth washable
  brings: 珊瑚绒, 真丝, 居家, 宽松, 洗完澡, 省服, 一套, 下楼, 纽扣, 穿, 衣服, 搭, 派对
  says: garment=是穿的 | sleep=上床会想到 | home=一般在家穿 | comfy=穿着特别舒服 | soft=摸着软软的 | night=晚上穿得多 | casual=特别随意 | cloth=料子很重要 | washable=得经常洗
  own: 回家第一件事换上 | 有人敢穿去买菜 | 南方冬天有加厚夹棉的 | 来客人了赶紧换掉
校服:
  is: garment school sleeves childhood classroom cloth washable
  brings: 蓝白, 宽大, 统一, 丑, 签名, 拉链, 周一, 运动, 改裤脚, 青春, 穿, 衣服, 搭
  says: garment=是穿的 | school=上学时会想到 | sleeves=带袖子 | childhood=小时候常穿 | classroom=教室里常见 | cloth=料子一般般 | washable=周末得赶紧洗
  own: 几千人天天撞衫 | 毕业时写满名字 | 总是故意订大一号 | 有人偷偷改裤脚
泳衣:
  is: garment water summer elastic lightweight variety cloth washable
  brings: 游泳, 比基尼, 连体, 泳池, 沙滩, 身材, 紧, 速干, 温泉, 下水, 穿, 衣服, 搭
  says: garment=是穿的 | water=跟水有关 | summer=夏天穿得多 | elastic=弹性特别好 | lightweight=没什么分量 | variety=款式特别多 | cloth=料子挺特别 | washable=用完得冲洗
  own: 下水前要换上 | 专门穿来弄湿的 | 分连体的和分体的 | 泡温泉也得带上
旗袍:
  is: garment women chinese elegant traditional pretty retro cloth washable
  brings: 开叉, 盘扣, 民国, 上海, 身材, 花样年华, 高考, 立领, 丝绸, 修身, 穿, 衣服, 搭
  says: garment=是穿的 | women=是女士穿的 | chinese=很有中国特色 | elegant=特别显气质 | traditional=挺传统的 | pretty=穿上很好看 | retro=很有年代感 | cloth=料子很讲究 | washable=洗的时候得小心
  own: 送考的妈妈爱穿 | 侧面开着叉 | 张曼玉一部戏换了二十多件 | 立领配盘扣
汉服:
  is: garment chinese traditional ancient photo pretty sleeves cloth washable
  brings: 古装, 马面裙, 飘逸, 同袍, 发簪, 西安, 襦裙, 仙, 穿越, 形制, 穿, 衣服, 搭
  says: garment=是穿的 | chinese=很有中国特色 | traditional=老祖宗传下来的 | ancient=古时候就有 | photo=特别容易出片 | pretty=穿上很好看 | sleeves=袖子挺宽 | cloth=料子很讲究 | washable=洗的时候得小心
  own: 穿上像穿越了 | 古城景区满街都是 | 还得分是哪个朝代 | 马面裙就算一种
婚纱:
  is: garment wedding women white pretty pricey cloth
  brings: 新娘, 拖尾, 头纱, 租, 照, 试, 蕾丝, 教堂, 裙摆, 一次, 穿, 衣服, 搭
  says: garment=是穿的 | wedding=办喜事会想到 | women=是女士穿的 | white=多半是白的 | pretty=穿上特别美 | pricey=一般不便宜 | cloth=料子很讲究
  own: 多数人是租的 | 后面得有人帮着提 | 为了穿它提前减肥 | 帘子一拉开他就看呆了
连衣裙:
  is: garment women summer pretty variety elegant cloth washable
  brings: 碎花, 收腰, 转圈, 吊带, 拉链, 约会, 飘, 小黑, 裙摆, 穿, 衣服, 搭, 一件
  says: garment=是穿的 | women=是女生穿的 | summer=夏天穿得多 | pretty=穿上很好看 | variety=款式特别多 | elegant=挺显气质 | cloth=料子很重要 | washable=脏了得洗
  own: 一件就不用想搭配 | 上下是一体的 | 背后的拉链够不着 | 碎花的最常见
短裙:
  is: garment women summer foot pretty youth variety cloth washable
  brings: 百褶, 迷你, 腿, 膝盖, 网球, 啦啦队, 风, 穿, 衣服, 搭, jk, 走光, 安全裤
  says: garment=是穿的 | women=是女生穿的 | summer=夏天穿得多 | foot=特别显腿 | pretty=穿上很好看 | youth=年轻人爱穿 | variety=款式特别多 | cloth=料子很重要 | washable=脏了得洗
  own: 刮风时得按着 | 长度不过膝盖 | 啦啦队的标配 | 捡东西不能直接弯腰
牛仔裤:
  is: garment foot blue casual pocket durable common cloth washable
  brings: 破洞, 李维斯, 紧身, 丹宁, 掉色, 直筒, 矿工, 拉链, 水洗, 喇叭, 穿, 衣服, 搭
  says: garment=是穿的 | foot=穿在下半身 | blue=蓝色的最多 | casual=挺休闲的 | pocket=有好几个兜 | durable=特别耐穿 | cloth=料子挺厚实 | washable=不用洗太勤
  own: 破了洞反而更贵 | 最早是给矿工的 | 新的容易掉色 | 大兜里还套个小兜
短裤:
  is: garment foot summer casual comfy pocket cooling cloth washable
  brings: 沙滩, 大裤衩, 膝盖, 运动, 拖鞋, 热, 蚊子, 松紧, 穿, 衣服, 搭, 五分, 腿毛
  says: garment=是穿的 | foot=穿在下半身 | summer=夏天穿得多 | casual=特别随意 | comfy=穿着很自在 | pocket=一般都有兜 | cooling=就图个凉快 | cloth=料子比较薄 | washable=得经常洗
  own: 小腿全露在外面 | 配拖鞋最自在 | 沙滩上的特别花 | 腿毛藏不住了
秋裤:
  is: garment foot warmth winter elastic comfy cloth washable
  brings: 妈妈, 冷, 塞袜子, 打底, 里面, 降温, 棉毛, 土, 保暖, 红, 穿, 衣服, 搭
  says: garment=是穿的 | foot=穿在下半身 | warmth=特别保暖 | elastic=挺有弹性 | comfy=穿着很舒服 | cloth=一般是棉的 | washable=得经常洗
  own: 你妈觉得你该穿了 | 要塞进袜子里 | 年轻时嘴硬不肯穿 | 一穿上就到开春才脱
内裤:
  is: garment everyday daily cloth washable soft
  brings: 三角, 平角, 本命年, 换, 红, 纯棉, 裤衩, 私密, 穿, 衣服, 搭, 超人, 贴身
  says: garment=是穿的 | everyday=天天都少不了 | daily=算是必需品 | cloth=一般是棉的 | washable=得天天洗 | soft=摸着软软的
  own: 超人穿在外面 | 本命年要买红的 | 分三角和平角 | 出差有人带一次性的
袜子:
  is: garment foot pair everyday daily elastic cheap cloth washable warmth
  brings: 脚, 臭, 破洞, 船, 圣诞, 洗, 长筒, 棉, 脚趾, 穿, 衣服, 搭, 一只
  says: garment=是穿的 | foot=跟脚有关 | pair=都是成对的 | everyday=几乎天天穿 | daily=算是必需品 | elastic=挺有弹性 | cheap=花不了几个钱 | cloth=一般是棉的 | washable=得经常洗 | warmth=能保暖
  own: 总是莫名少一只 | 破了洞不敢脱鞋 | 圣诞节挂床头等礼物 | 走着走着滑到脚心
丝袜:
  is: garment foot women elastic lightweight pair washable
  brings: 黑, 勾, 腿, 奶茶, 薄, 光腿神器, 连裤, 透, 穿, 衣服, 搭, 肉色, 劫匪
  says: garment=是穿的 | foot=穿在腿上 | women=女生穿得多 | elastic=弹性特别好 | lightweight=几乎没分量 | pair=是论双卖的 | washable=得轻轻地洗
  own: 一勾就报废 | 劫匪拿它套头 | 港式有种奶茶叫这名 | 常见黑色和肉色
雨衣:
  is: garment rain protect plastic cheap lightweight daily carry
  brings: 骑车, 披, 防水, 一次性, 帽子, 闷, 电动车, 透明, 漂流, 斗篷, 穿, 衣服, 搭
  says: garment=是穿的 | rain=天气不好才用 | protect=能挡一挡 | plastic=好多是塑料的 | cheap=花不了几个钱 | lightweight=没什么分量 | carry=能随身带着
  own: 骑车时比伞好用 | 外面不湿里面闷湿 | 小孩躲在后座钻进去 | 看瀑布时门口有卖
拖鞋:
  is: shoes home casual comfy cheap foot pair garment daily
  brings: 洗澡, 蟑螂, 趿拉, 广东, 棉, 凉, 一次性, 进门, 夹脚, 鞋, 走路, 穿, 人字
  says: shoes=穿在脚上 | home=家家都有 | casual=特别随意 | comfy=穿着很自在 | cheap=花不了几个钱 | foot=走路用得上 | pair=都是成对的 | garment=是穿的 | daily=算是日用品
  own: 打蟑螂很顺手 | 进门先换上 | 酒店的薄得像纸 | 广东房东的标配
高跟鞋:
  is: shoes women elegant foot pair garment
  brings: 磨脚, 细, 崴, 气场, 哒哒, 红底, 增高, 恨天高, 下水道, 鞋, 走路, 穿, 厘米
  says: shoes=穿在脚上 | women=女生穿得多 | elegant=特别显气质 | foot=走路用得上 | pair=都是成对的 | garment=是穿的
  own: 美是美就是受罪 | 老远就听见哒哒响 | 最怕卡进井盖缝 | 一下多出七八厘米
运动鞋:
  is: shoes comfy casual brands rubber foot pair garment
  brings: 耐克, 阿迪, 跑步, 鞋带, 气垫, 李宁, 球, aj, 安踏, 刷, 鞋, 走路, 穿
  says: shoes=穿在脚上 | comfy=穿着很舒服 | casual=挺休闲的 | brands=牌子特别多 | rubber=底多半是橡胶的 | foot=走路用得上 | pair=都是成对的 | garment=是穿的
  own: 体育课必须穿 | 限量款有人炒 | 有的带气垫 | 莆田产得特别多
皮鞋:
  is: shoes leather formal office shiny men foot pair garment
  brings: 擦, 油, 西装, 锃亮, 黑, 正装, 温州, 尖头, 磨脚, 布洛克, 鞋, 走路, 穿
  says: shoes=穿在脚上 | leather=真材实料的比较贵 | formal=显得很正式 | office=上班常穿 | shiny=可以锃亮锃亮的 | men=男的穿得多 | foot=走路用得上 | pair=都是成对的 | garment=是穿的
  own: 得经常上油 | 和西装是一套 | 配白袜子会被笑 | 以前街边有人专门擦
凉鞋:
  is: shoes summer casual cooling comfy variety foot pair garment
  brings: 露脚趾, 带子, 沙滩, 晒痕, 水晶, 袜子, 罗马, 透气, 踩水, 魔术贴, 鞋, 走路, 穿
  says: shoes=穿在脚上 | summer=夏天穿得多 | casual=挺休闲的 | cooling=一点都不闷 | comfy=穿着很自在 | variety=款式特别多 | foot=走路用得上 | pair=都是成对的 | garment=是穿的
  own: 会晒出花纹 | 配袜子有争议 | 小石子老往里钻 | 小时候有水晶款的
靴子:
  is: shoes winter leather warmth cool variety foot pair garment
  brings: 马丁, 长筒, 雪地, 过膝, 猫, 落地, 难脱, 拉链, 切尔西, 军, 鞋, 走路, 穿
  says: shoes=穿在脚上 | winter=天冷了穿得多 | leather=好多是皮的 | warmth=挺保暖的 | cool=穿上挺帅 | variety=款式特别多 | foot=走路用得上 | pair=都是成对的 | garment=是穿的
  own: 脱的时候要使劲拔 | 有只猫穿着它 | 长的能过膝盖 | 有一款叫马丁
帆布鞋:
  is: shoes cloth casual youth rubber washable foot pair garment
  brings: 匡威, 回力, 学生, 高帮, 鞋带, 平底, 小白, 青春, 涂鸦, 硫化, 鞋, 走路, 穿
  says: shoes=穿在脚上 | cloth=面料挺厚实 | casual=挺休闲的 | youth=年轻人爱穿 | rubber=底是橡胶的 | washable=脏了得刷 | foot=走路用得上 | pair=都是成对的 | garment=是穿的
  own: 学生时代人手一双 | 平底，很有青春感 | 白的晒时要包卫生纸 | 匡威的最经典
洞洞鞋:
  is: shoes summer casual comfy divisive lightweight foot pair garment
  brings: 丑, 孔, 鞋花, 医生, 踩屎感, 扶梯, 透气, crocs, 涉水, 后带, 鞋, 走路, 穿
  says: shoes=穿在脚上 | summer=夏天穿得多 | casual=特别随意 | comfy=穿着很舒服 | divisive=有人爱有人嫌 | lightweight=特别轻 | foot=走路用得上 | pair=都是成对的 | garment=是穿的
  own: 丑但穿了就回不去 | 上面能插小装饰 | 坐扶梯得小心被夹 | 带子往后一扳就是运动挡
雨鞋:
  is: shoes rain rubber protect rural foot pair garment
  brings: 防水, 踩水坑, 胶, 高筒, 泥, 下田, 闷, 佩奇, 赶海, 套, 鞋, 走路, 穿
  says: shoes=穿在脚上 | rain=天气不好才穿 | rubber=多半是橡胶的 | protect=能起保护作用 | rural=乡下用得多 | foot=走路用得上 | pair=都是成对的 | garment=是穿的
  own: 踩水坑不用怕 | 下田赶海都穿 | 佩奇跳泥坑必须穿 | 卖鱼的天天穿
帽子:
  is: accessory head variety cloth common casual worn
  brings: 鸭舌, 遮阳, 绿, 没洗头, 棒球, 渔夫, 檐, 扣, 高, 摘, 戴, 搭配, 好看
  says: accessory=能用来搭衣服 | head=用在头上 | variety=款式特别多 | cloth=多半是布的 | common=太常见了 | casual=挺休闲的 | worn=是戴的
  own: 没洗头就靠它 | 绿色的不能送人 | 厨师的特别高 | 升国旗时得摘下来
围巾:
  is: accessory neck warmth winter long soft gift worn cloth
  brings: 织, 绕, 羊绒, 红, 格子, 系, 毛线, 雪人, 披, 流苏, 戴, 搭配, 好看
  says: accessory=能用来搭衣服 | neck=在脖子附近 | warmth=特别保暖 | winter=冬天少不了 | long=长长的一条 | soft=摸着软软的 | gift=可以当礼物 | worn=是戴的 | cloth=料子很重要
  own: 有人亲手织来送人 | 要绕上两圈 | 雪人也有一条 | 许文强那条是白的
手套:
  is: accessory hand pair warmth winter protect washable worn cloth daily
  brings: 五指, 棉, 一次性, 触屏, 拳击, 橡胶, 露指, 骑车, 皮, 小龙虾, 戴, 搭配, 好看
  says: accessory=也能用来搭衣服 | hand=干活时会想到 | pair=都是成对的 | warmth=能保暖 | winter=冬天用得多 | protect=能起保护作用 | washable=脏了得洗 | worn=是戴的 | cloth=什么料子都有 | daily=过日子用得到
  own: 有五个小房间 | 戴上就不好划屏幕 | 吃小龙虾戴了也漏油 | 小时候用绳连着挂脖上
耳罩:
  is: accessory head warmth winter furry soft worn
  brings: 耳朵, 冻, 毛绒, 东北, 骑车, 隔音, 护, 夹, 耳机, 捂, 戴, 搭配, 好看
  says: accessory=算个小配饰 | head=用在头上 | warmth=能保暖 | winter=冬天用得多 | furry=多半毛茸茸的 | soft=摸着软软的 | worn=是戴的
  own: 戴上听不太清 | 像个没声音的头戴设备 | 一根弯梁连着两团 | 有的从后脑勺绕过去
领带:
  is: accessory neck men formal long office cloth worn
  brings: 西装, 打, 结, 温莎, 衬衫, 夹, 勒, 条纹, 父亲节, 松, 戴, 搭配, 好看
  says: accessory=是用来搭衣服的 | neck=在脖子附近 | men=男的用得多 | formal=显得很正式 | long=长长的一条 | office=有人上班得用 | cloth=料子挺讲究 | worn=是戴的
  own: 很多人不会打 | 垂在胸口正中 | 喝多了有人绑头上 | 下班先把它扯松
皮带:
  is: accessory leather long men fasten ring brands
  brings: 腰, 扣, 孔, 裤子, 爱马仕, 勒, 抽, 爸爸, 松, 七匹狼, 戴, 搭配, 好看
  says: accessory=算是配饰 | leather=真材实料的比较贵 | long=长长的一条 | men=男的用得多 | fasten=起固定作用 | ring=用时围成一圈 | brands=有人只认牌子
  own: 吃撑了要松一格 | 小时候怕爸爸抽出它 | 瘦了得再打个眼 | 老板爱露出那个大字母
戒指:
  is: accessory hand ring wedding shiny pricey couple worn
  brings: 求婚, 钻, 无名指, 对, 克拉, 魔, 交换, 金, 单膝, 圈, 戴, 搭配, 好看
  says: accessory=算是首饰 | hand=用在手上 | ring=是个圈 | wedding=结婚少不了 | shiny=亮闪闪的 | pricey=好的不便宜 | couple=情侣常买 | worn=是戴的
  own: 戴哪根有讲究 | 单膝跪地时掏出来 | 卡住了得找消防员 | 易拉罐的环也能顶替
项链:
  is: accessory neck shiny gift women pricey ring worn
  brings: 吊坠, 珍珠, 金, 锁骨, 莫泊桑, 扣, 银, 链子, 海洋之心, 首饰, 戴, 搭配, 好看
  says: accessory=算是首饰 | neck=在脖子附近 | shiny=亮闪闪的 | gift=可以当礼物 | women=女生更喜欢 | pricey=好的不便宜 | ring=能围成一圈 | worn=是戴的
  own: 莫泊桑写过 | 后面的扣得别人帮忙 | 缠在一起解半天 | 常配个小吊坠
耳环:
  is: accessory pair women shiny head small gift worn
  brings: 耳洞, 耳垂, 坠, 钉, 晃, 珍珠, 银, 夹, 过敏, 首饰, 戴, 搭配, 好看
  says: accessory=算是首饰 | pair=一般成对 | women=女生更喜欢 | shiny=亮闪闪的 | head=在脖子以上 | small=个头不大 | gift=可以当礼物 | worn=是戴的
  own: 一般得先打个洞 | 容易只剩一只 | 摘口罩时容易挂住 | 一摇头就跟着晃
手镯:
  is: accessory hand ring women pricey gift hard worn
  brings: 玉, 翡翠, 金, 银, 传家, 婆婆, 手腕, 碎, 圈口, 首饰, 戴, 搭配, 好看
  says: accessory=算是首饰 | hand=在腕子附近 | ring=是个圈 | women=女士更喜欢 | pricey=好的不便宜 | gift=可以当礼物 | hard=硬邦邦的 | worn=是戴的
  own: 婆婆传给儿媳 | 玉的最怕磕 | 取下来得抹肥皂 | 宝宝满月常送银的
手表:
  is: accessory hand time measure brands gift pricey worn
  brings: 劳力士, 腕, 指针, 机械, 几点, 表带, 瑞士, 卡西欧, 防水, 秒, 戴, 搭配, 好看
  says: accessory=算是配饰 | hand=在腕子附近 | time=跟时间有关 | measure=上面有刻度 | brands=牌子特别多 | gift=可以当礼物 | pricey=好的特别贵 | worn=是戴的
  own: 抬一下胳膊就知道 | 瑞士的最有名 | 小时候用笔画过一个 | 机械的得上弦
眼镜:
  is: accessory eyes face clear fragile everyday worn
  brings: 近视, 度数, 框, 起雾, 配, 推, 镜片, 斯文, 鼻梁, 四眼, 戴, 搭配, 好看
  says: accessory=也算配饰 | eyes=跟看东西有关 | face=用在脸上 | clear=有一部分是透明的 | fragile=最怕一屁股坐上去 | everyday=好多人天天离不开 | worn=是戴的
  own: 吃面会起雾 | 摘了就六亲不认 | 找它的时候最需要它 | 鼻梁上压出两个坑
墨镜:
  is: accessory eyes face black cool summer protect worn
  brings: 太阳, 遮阳, 明星, 王家卫, 开车, 盲人, 偏光, 装酷, 海边, 保镖, 戴, 搭配, 好看
  says: accessory=算是配饰 | eyes=跟眼睛有关 | face=用在脸上 | black=多半是黑的 | cool=显得特别酷 | summer=夏天用得多 | protect=能起保护作用 | worn=是戴的
  own: 别人不知道你在看哪 | 明星出门必备 | 王家卫从来不摘 | 进了屋就推到头顶
发卡:
  is: accessory hair women small fasten cheap head worn
  brings: 夹, 刘海, 蝴蝶结, 别, 一字, 丢, 撬锁, 碎发, 头饰, 鲨鱼, 戴, 搭配, 好看
  says: accessory=算个小配饰 | hair=梳头时会想到 | women=女生用得多 | small=个头很小 | fasten=起固定作用 | cheap=花不了几个钱 | head=用在头上 | worn=是戴的
  own: 电影里能用来开锁 | 管住刘海 | 一掰啪嗒一声 | 小姑娘能别一脑袋
皮筋:
  is: accessory hair elastic ring cheap fasten women
  brings: 扎, 马尾, 手腕, 头绳, 丢, 辫子, 跳, 男朋友, 弹, 绑, 戴, 搭配, 好看
  says: accessory=算个小配饰 | hair=跟头发有关 | elastic=弹性特别好 | ring=是个圈 | cheap=几块钱一大把 | fasten=起固定作用 | women=女生用得多
  own: 买一百根也会丢光 | 男生手上戴它表示有主 | 两圈太松三圈太紧 | 吃面前先找它
假发:
  is: accessory hair head lightweight variety worn
  brings: 秃, 套, cos, 风吹, 法官, 片, 掉, 发网, 造型, 光头, 戴, 搭配, 好看
  says: accessory=也算一种配饰 | hair=是一根一根的 | head=用在头上 | lightweight=没多少分量 | variety=款式特别多 | worn=是戴的
  own: 最怕刮大风 | 一秒换个造型 | 英国法官也用 | 许昌产的卖到全世界
头盔:
  is: head protect hard round plastic worn common
  brings: 骑车, 安全, 电动车, 摩托, 交警, 外卖, 罚款, 扣, 三级, 竹蜻蜓, 戴, 搭配, 好看
  says: head=用在脑袋上 | protect=能起保护作用 | hard=硬邦邦的 | round=圆圆的 | plastic=外壳多是塑料的 | worn=是戴的 | common=街上很常见
  own: 骑车不戴会被拦 | 会压坏发型 | 外卖小哥的上面有耳朵 | 吃鸡里三级的最抢手
书包:
  is: container school cloth childhood learn openshut
  brings: 背, 课本, 双肩, 作业, 拉链, 炸学校, 开学, 小学生, 沉, 肩带, 装, 带, 出门
  says: container=能装不少东西 | school=上学少不了 | cloth=多半是布的 | childhood=小时候天天用 | learn=跟学习有关 | openshut=能开能关
  own: 开学前要买新的 | 小小年纪就被它压着 | 侧面插着个水壶 | 放学后常到了爷爷肩上
钱包:
  is: container money leather small important daily carry
  brings: 现金, 卡, 瘪, 丢, 小偷, 照片, 鼓, 掏, 夹层, 零钱, 装, 带, 出门
  says: container=里面能装东西 | money=付账时会想到 | leather=好多是皮的 | small=个头不大 | important=丢了可麻烦 | daily=算是日用品 | carry=能随身带着
  own: 月底就瘪了 | 现在很多人不带了 | 夹层里常放张照片 | 小偷最惦记
手提包:
  is: container women leather brands accessory handle pricey gift
  brings: lv, 爱马仕, 拎, 挎, 治百病, 奢侈品, 口红, 香奈儿, 限量, 通勤, 装, 带, 出门
  says: container=里面能装东西 | women=女士用得多 | leather=好多是皮的 | brands=有人只认牌子 | accessory=能用来搭衣服 | handle=有个把儿 | pricey=好的特别贵 | gift=可以当礼物
  own: 据说能治百病 | 大牌的要配货 | 逛街时常归男朋友拎 | 下雨了宁可自己淋着
拉链:
  is: small fasten metal openshut long common cheap
  brings: 卡住, 拉, 齿, 裤子, 夹肉, 外套, 头, 忘, 书包, 嘴, 衣服, 小, 用
  says: small=个头不大 | fasten=能把东西合住 | metal=好多是金属的 | openshut=能开能关 | long=长长的一条 | common=太常见了 | cheap=值不了几个钱
  own: 忘了弄好很尴尬 | 两排牙咬在一起 | 卡住了抹点蜡 | 夹到下巴特别疼
纽扣:
  is: small fasten round tiny plastic common cheap flat
  brings: 缝, 掉, 衬衫, 扣眼, 崩, 第二颗, 解, 针线, 电池, 备用, 衣服, 小, 用
  says: small=个头很小 | fasten=起固定作用 | round=多半圆圆的 | tiny=掉了不好找 | plastic=好多是塑料的 | common=太常见了 | cheap=值不了几个钱 | flat=扁扁的
  own: 胖了会把它崩飞 | 第一颗错了全都错 | 新衣服会送颗备用的 | 有种电池叫这名
鞋带:
  is: fasten long foot pair cord cheap common
  brings: 系, 蝴蝶结, 散, 踩, 蹲, 死结, 穿孔, 绊, 松, 白, 衣服, 小, 用
  says: fasten=起固定作用 | long=细细长长的 | foot=离脚很近 | pair=一般是两根 | cord=说白了就是根绳 | cheap=值不了几个钱 | common=太常见了
  own: 走着走着就开了 | 得蹲下来处理 | 多半打成蝴蝶结 | 头上的硬壳掉了就难穿
口红:
  is: cosmetic mouth red women carry gift brands skin
  brings: 色号, 唇, 李佳琦, 涂, 斩男, 哑光, 芭比粉, 印, 补, 管, 化妆, 美, 脸
  says: cosmetic=化妆用得上 | mouth=跟嘴有关 | red=颜色挺艳 | women=女生用得多 | carry=包里常备着 | gift=可以当礼物 | brands=牌子特别多 | skin=是抹的
  own: 直男分不清色号 | 会留在杯沿上 | 吃完饭就得补 | 最怕死亡芭比粉
香水:
  is: cosmetic fragrant liquid bottled gift brands pricey
  brings: 喷, 香奈儿, 前调, 手腕, 法国, 留香, 有毒, 古龙, 小样, 刺鼻, 化妆, 美, 脸
  says: cosmetic=爱美的人会用 | fragrant=特别好闻 | liquid=是一种液体 | bottled=一瓶一瓶卖 | gift=可以当礼物 | brands=牌子特别多 | pricey=好的不便宜
  own: 分前调中调后调 | 人走了它还在 | 喷多了电梯里呛人 | 有款叫五号的最出名
面膜:
  is: cosmetic face wet disposable skin women
  brings: 敷, 补水, 十五分钟, 贴, 吓人, 精华, 片, 前男友, 撕, 黄瓜, 化妆, 美, 脸
  says: cosmetic=爱美的人会用 | face=是往脸上用的 | wet=湿乎乎的 | disposable=用完就扔 | skin=是护肤的 | women=女生用得多
  own: 用着时不能笑 | 敷着出门能吓到人 | 一次十五分钟 | 袋里剩的抹脖子
粉底液:
  is: cosmetic face skin bottled women brands disposable
  brings: 遮瑕, 色号, 卡粉, 美妆蛋, 白, 底妆, 持妆, 脱妆, 拍, 假面, 化妆, 美, 脸
  says: cosmetic=化妆用得上 | face=是往脸上用的 | skin=是抹的 | bottled=一瓶一瓶卖 | women=女生用得多 | brands=牌子特别多 | disposable=用着用着就没了
  own: 选错了和脖子两个色 | 化妆先打这一层 | 得拿美妆蛋拍开 | 总蹭到口罩和衣领上
眼影:
  is: cosmetic eyes colourful women face brands
  brings: 盘, 大地色, 晕染, 刷, 亮片, 烟熏, 眼皮, 哑光, 摔碎, 配色, 化妆, 美, 脸
  says: cosmetic=化妆用得上 | eyes=能让目光更有神 | colourful=颜色特别多 | women=女生用得多 | face=是往脸上用的 | brands=牌子特别多
  own: 一盘只用两三格 | 画不好像挨了一拳 | 大地色最不出错 | 分珠光和哑光
腮红:
  is: cosmetic face pink women skin brands small
  brings: 脸颊, 气色, 刷, 苹果肌, 猴屁股, 扫, 胭脂, 害羞, 高原, 晕, 化妆, 美, 脸
  says: cosmetic=化妆用得上 | face=是往脸上用的 | pink=多半粉粉的 | women=女生用得多 | skin=是抹的 | brands=牌子特别多 | small=个头不大
  own: 下手重了像猴屁股 | 让人显得有气色 | 笑一笑往苹果肌上扫 | 年画娃娃用得最狠
眉笔:
  is: cosmetic face long women held small cheap
  brings: 画, 眉毛, 对称, 削, 蜡笔小新, 描, 花西子, 79, 灰, 旋转, 化妆, 美, 脸
  says: cosmetic=化妆用得上 | face=是往脸上用的 | long=细细长长的 | women=女生用得多 | held=拿在手里用 | small=个头不大 | cheap=便宜的几块钱
  own: 两边总画不对称 | 曾因七十九块上热搜 | 下手重了像小新 | 另一头常带个螺旋刷
睫毛膏:
  is: cosmetic eyes black women face small carry brands
  brings: 刷, 卷翘, 晕, 防水, 熊猫眼, 浓密, 夹, 纤长, 哭, 化妆, 美, 脸, 苍蝇腿
  says: cosmetic=化妆用得上 | eyes=用在眼睛附近 | black=多半是黑的 | women=女生用得多 | face=是往脸上用的 | small=个头不大 | carry=能放包里 | brands=牌子特别多
  own: 哭了会变熊猫 | 涂不好像苍蝇腿 | 用之前得先夹翘 | 刚刷完千万别打喷嚏
指甲油:
  is: cosmetic hand colourful smelly women bottled shiny
  brings: 美甲, 涂, 晾干, 小刷子, 卸, 亮片, 掉, 脚趾, 红, 胶, 化妆, 美, 脸
  says: cosmetic=爱美的人会用 | hand=是往手上用的 | colourful=颜色特别多 | smelly=味儿挺冲 | women=女生用得多 | bottled=装在小瓶里 | shiny=亮闪闪的
  own: 涂完得举着等干 | 瓶盖上连着小刷 | 轮到右手就涂不好 | 以前用凤仙花代替
防晒霜:
  is: cosmetic skin summer protect disposable face
  brings: 紫外线, spf, 晒黑, 海边, 军训, 补涂, 安耐晒, 油, 泛白, 太阳, 化妆, 美, 脸
  says: cosmetic=爱美的人会用 | skin=是抹的 | summer=夏天用得多 | protect=能起保护作用 | disposable=用得特别快 | face=脸上少不了
  own: 军训前要囤 | 阴天也得涂 | 包装上标着五十加 | 去海边忘带就惨了
洗面奶:
  is: cosmetic face clean foam bathroom everyday disposable skin
  brings: 洗脸, 控油, 挤, 氨基酸, 牙膏, 紧绷, 揉, 洁面, 早晚, 男士, 化妆, 美, 脸
  says: cosmetic=算是护肤品 | face=是往脸上用的 | clean=就为了干净 | foam=能搓出泡沫 | bathroom=卫生间里常见 | everyday=天天都用 | disposable=用着用着就没了 | skin=得抹开了用
  own: 迷糊时会当成牙膏 | 很多男生唯一的护肤品 | 氨基酸的比较温和 | 名字听着像能喝
护手霜:
  is: cosmetic hand skin winter fragrant carry disposable small
  brings: 干裂, 滋润, 抹, 保湿, 欧舒丹, 管, 搓, 油, 伴手礼, 化妆, 美, 脸, 挤多
  says: cosmetic=算是保养品 | hand=干完家务会想到 | skin=是抹的 | winter=冬天用得多 | fragrant=闻着香香的 | carry=包里常备着 | disposable=用着用着就没了 | small=个头不大
  own: 挤多了就分给旁边人 | 涂完拧不开瓶盖 | 能少长点倒刺 | 以前的人用蛤蜊油
润唇膏:
  is: cosmetic mouth skin winter carry small disposable cheap
  brings: 干裂, 起皮, 曼秀雷敦, 薄荷, 无色, 保湿, 转, 丢, 嘴唇, 固体胶, 化妆, 美, 脸
  says: cosmetic=算是护肤品 | mouth=跟嘴有关 | skin=是抹的 | winter=冬天用得多 | carry=能揣兜里 | small=个头很小 | disposable=算是消耗品 | cheap=花不了几个钱
  own: 从没用完就丢了 | 长得像固体胶 | 起皮了就找它 | 薄荷味的凉飕飕
棉袄:
  is: garment torso sleeves warmth winter soft cloth washable
  brings: 小, 贴心, 花, 东北, 厚, 臃肿, 奶奶, 漏风, 棉花, 穿, 衣服, 搭, 女儿
  says: garment=是穿的 | torso=穿在上半身 | sleeves=带袖子 | warmth=特别保暖 | winter=冬天少不了 | soft=摸着软软的 | cloth=外面是布的 | washable=洗起来挺麻烦
  own: 女儿被比作贴心的它 | 东北的特别花 | 奶奶做的厚得抬不起胳膊 | 穿上就想揣着手
马甲:
  is: garment torso casual pocket variety autumn cloth washable
  brings: 无袖, 小号, 线, 志愿者, 红, 西装, 背心, 赵本山, 掉, 穿, 衣服, 搭, 乌龟
  says: garment=是穿的 | torso=穿在上半身 | casual=挺休闲的 | pocket=一般都有兜 | variety=款式特别多 | autumn=秋天正合适 | cloth=什么料子都有 | washable=脏了得洗
  own: 换了它照样认得你 | 没有袖子 | 志愿者穿红色的 | 网上的小号也叫这个
运动服:
  is: garment comfy casual gym sleeves brands elastic cloth washable
  brings: 速干, 套装, 跑步, 阿迪, 三道杠, 拉链, 体育老师, 透气, 李宁, 宽松, 穿, 衣服, 搭
  says: garment=是穿的 | comfy=穿着很自在 | casual=挺休闲的 | gym=健身房里常见 | sleeves=一般带袖子 | brands=牌子特别多 | elastic=挺有弹性 | cloth=面料挺讲究 | washable=得经常洗
  own: 体育老师天天穿 | 出汗了也不怕 | 侧面常有几道杠 | 中学生天天穿的就像它
背带裤:
  is: garment cute casual pocket youth cloth washable
  brings: 马里奥, 小黄人, 肩带, 减龄, 工装, 上厕所, 牛仔, 扣, 篮球, 中分, 穿, 衣服, 搭
  says: garment=是穿的 | cute=穿上挺可爱 | casual=挺休闲的 | pocket=一般都有兜 | youth=特别显年轻 | cloth=料子挺厚实 | washable=脏了得洗
  own: 上厕所很麻烦 | 马里奥同款 | 小黄人的工作服 | 肩上总有一边往下滑
打底裤:
  is: garment foot women elastic winter warmth cloth washable
  brings: 紧身, 加绒, 裙子, 黑色, 光腿, 鲨鱼, 显瘦, 起球, 踩脚, 内搭, 穿, 衣服, 搭
  says: garment=是穿的 | foot=穿在腿上 | women=女生穿得多 | elastic=弹性特别好 | winter=天冷了穿得多 | warmth=能保暖 | cloth=料子很重要 | washable=得经常洗
  own: 紧紧贴着腿 | 穿在裙子里面 | 肉色的号称光腿神器 | 看着薄其实加了绒
浴袍:
  is: garment bathroom soft comfy sleeves white cloth washable
  brings: 酒店, 腰带, 洗完澡, 温泉, 毛巾, 系, 吸水, 桑拿, 敞, 裹, 穿, 衣服, 搭
  says: garment=是穿的 | bathroom=卫生间里能见到 | soft=摸着软软的 | comfy=穿着很舒服 | sleeves=带袖子 | white=白的最常见 | cloth=料子挺厚实 | washable=得经常洗
  own: 酒店衣柜里挂着 | 全靠一根腰带 | 像条能穿的大毛巾 | 电视里总配一杯红酒
和服:
  is: garment japan traditional sleeves pretty cloth washable
  brings: 木屐, 腰带, 樱花, 京都, 小枕头, 碎步, 艺伎, 浴衣, 花火, 跪坐, 穿, 衣服, 搭
  says: garment=是穿的 | japan=让我想到日本 | traditional=特别传统 | sleeves=袖子挺宽 | pretty=穿上挺好看 | cloth=料子很讲究 | washable=洗起来很麻烦
  own: 背后像背个小枕头 | 穿上只能迈小步 | 脚下得配木屐 | 京都街上好多店出租
迷彩服:
  is: garment green patterned sleeves pocket cloth washable
  brings: 军训, 伪装, 部队, 丛林, 士兵, 隐蔽, 工地, 腰带, 作训, 帽, 穿, 衣服, 搭
  says: garment=是穿的 | green=多半偏绿 | patterned=上面有花纹 | sleeves=带袖子 | pocket=兜挺多 | cloth=料子挺结实 | washable=脏了得洗
  own: 钻进草丛就找不到 | 新生都穿过 | 工地上也很流行 | 还有沙漠款和海洋款
白大褂:
  is: garment white medical sleeves pocket cloth washable
  brings: 医生, 实验室, 听诊器, 笔, 消毒, 护士, 高血压, 天使, 药店, 扣子, 穿, 衣服, 搭
  says: garment=是穿的 | white=颜色特别素净 | medical=医院里常见 | sleeves=带袖子 | pocket=有好几个兜 | cloth=是布做的 | washable=得经常洗
  own: 小孩一见就哭 | 兜里的笔总丢 | 进实验室也得穿 | 穿上说话就显得可信
皇冠:
  is: accessory head royal shiny ring metal worn
  brings: 国王, 公主, 宝石, 加冕, 承其重, 生日, 金, 女王, 丰田, 头饰, 戴, 搭配, 好看
  says: accessory=算是首饰 | head=用在头上 | royal=让我想到王室 | shiny=亮闪闪的 | ring=是个圈 | metal=多半是金属的 | worn=是戴的
  own: 想戴就得承其重 | 过生日有纸做的 | 丰田有款车叫这名 | 上面一圈尖还镶宝石
发簪:
  is: accessory hair chinese traditional long women pointed worn
  brings: 盘发, 古装, 汉服, 插, 步摇, 玉, 定情, 筷子, 木, 钗, 戴, 搭配, 好看
  says: accessory=算是首饰 | hair=梳头时会想到 | chinese=很有中国特色 | traditional=老祖宗传下来的 | long=细细长长的 | women=女生用得多 | pointed=有一头是尖的 | worn=是戴的
  own: 筷子也能代替 | 古装剧里的定情物 | 一拔就全散下来 | 剧里还能试毒防身
手串:
  is: accessory hand elders men worn wood
  brings: 盘, 佛珠, 文玩, 菩提, 檀木, 开光, 雍和宫, 珠子, 中年, 戴, 搭配, 好看, 包浆
  says: accessory=算是配饰 | hand=在腕子附近 | elders=长辈特别爱 | men=男的玩得多 | worn=是戴的 | wood=好多是木头的
  own: 越盘越亮 | 中年人的标配 | 年轻人去雍和宫排队请 | 线一断滚一地
草帽:
  is: accessory head summer rural protect lightweight worn
  brings: 遮阳, 路飞, 农民, 编, 海边, 麦秆, 宽檐, 稻草人, 风吹, 田, 戴, 搭配, 好看
  says: accessory=也能用来搭衣服 | head=用在头上 | summer=夏天用得多 | rural=乡下常见 | protect=能挡一挡太阳 | lightweight=没什么分量 | worn=是戴的
  own: 路飞的宝贝 | 是编出来的 | 摘下来能当扇子 | 田里吓鸟的假人也有一顶
丝巾:
  is: accessory neck women colourful lightweight cloth worn
  brings: 大妈, 拍照, 挥, 空姐, 真丝, 系, 飘, 爱马仕, 旅游, 方, 戴, 搭配, 好看
  says: accessory=能用来搭衣服 | neck=在脖子附近 | women=女士用得多 | colourful=颜色很鲜艳 | lightweight=轻飘飘的 | cloth=料子很讲究 | worn=是戴的
  own: 阿姨拍照的法宝 | 迎着风举起来 | 空姐都系一条 | 还能缠在包的把手上
裙子:
  is: garment women pretty variety cloth washable
  brings: 女生, 飘, 转圈, 夏天
  says: garment=是穿的 | women=女生穿得多 | pretty=穿上很好看 | variety=款式特别多 | cloth=面料很重要 | washable=脏了得洗
  own: 一转圈就散开了 | 苏格兰男人也穿
外套:
  is: garment sleeves pocket autumn cloth washable
  brings: 披, 降温, 穿外面, 脱
  says: garment=是穿的 | sleeves=带袖子 | pocket=一般都有兜 | autumn=天一凉就想到 | cloth=什么料子都有 | washable=脏了得洗
  own: 进屋就搭在椅背上 | 男主总脱给女主披
