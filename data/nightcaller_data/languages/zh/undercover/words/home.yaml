沙发:
  is: furniture sit lounge soft comfy big heavy home durable
  brings: 葛优躺, 靠, 看电视, 真皮, 抢, 瘫, 垫, 缝, 懒人, 睡, 家, 放, 房间
  says: furniture=家具城里有卖 | sit=可以坐在上面 | lounge=一般摆在客厅 | soft=按下去软软的 | comfy=一挨上就不想动 | big=挺占地方的 | heavy=一个人搬不动 | home=我家里就有 | durable=能用好多年
  own: 评论区要抢它 | 缝里总能掏出东西 | 葛优在上面瘫过 | 吵架了有人得睡这儿
床:
  is: furniture sleep bedroom big comfy square wood home durable
  brings: 躺, 赖, 起, 垫, 上下铺, 被窝, 席梦思, 单, 翻身, 家, 放, 房间, 双人
  says: furniture=家具城里有卖 | sleep=睡觉用得上 | bedroom=卧室里肯定有 | big=挺占地方的 | comfy=一挨上就不想动 | square=形状方方正正 | wood=很多是木头的 | home=家家都有这个 | durable=能用好多年
  own: 早上最难离开 | 一生三分之一在这 | 宿舍里的分上下 | 总怕底下藏着人
椅子:
  is: furniture sit wood floor common home durable
  brings: 靠背, 坐, 抢, 转, 扶手, 太师, 人体工学, 堆衣服, 搬, 轮, 家, 放, 房间
  says: furniture=家具城里有卖 | sit=可以坐在上面 | wood=很多是木头的 | floor=平时摆在地上 | common=到哪都见得到 | home=家家都有这个 | durable=能用好多年
  own: 总是长满衣服 | 后面有个靠背 | 办公室的还会转 | 皇上那把雕着龙
板凳:
  is: furniture sit wood floor cheap home durable
  brings: 冷, 小, 前排, 扁担, 替补, 吃瓜, 搬, 长条, 矮, 没靠背, 家, 放, 房间
  says: furniture=算件小家具 | sit=可以坐在上面 | wood=很多是木头的 | floor=平时摆在地上 | cheap=花不了几个钱 | home=我家里就有 | durable=能用好多年
  own: 替补队员常坐 | 看热闹先搬好它 | 绕口令里和扁担较劲 | 长的那种一头会翘
桌子:
  is: furniture wood common home durable hard
  brings: 吃饭, 写字, 拍, 掀, 同, 抽屉, 布, 角, 台面, 圆, 家, 放, 房间
  says: furniture=家具城里有卖 | wood=很多是木头的 | common=到哪都见得到 | home=家家都有这个 | durable=能用好多年 | hard=磕一下挺疼
  own: 生气了有人会掀 | 上面总堆满东西 | 地震了往它底下钻 | 有一种叫八仙
茶几:
  is: furniture lounge floor wood square home durable
  brings: 沙发前, 果盘, 遥控器, 矮, 磕腿, 玻璃, 零食, 纸巾, 桌, 家, 放, 房间, 杯具
  says: furniture=家具城里有卖 | lounge=一般摆在客厅 | floor=平时摆在地上 | wood=很多是木头的 | square=多半方方正正 | home=我家里就有 | durable=能用好多年
  own: 总磕到小腿 | 摆在沙发前面 | 果盘遥控器都放这儿 | 看电视时拿它搁脚
衣柜:
  is: furniture bedroom container wood big openshut home durable
  brings: 挂, 衣服, 樟脑丸, 躲, 塞满, 推拉门, 少一件, 换季, 纳尼亚, 叠, 家, 放, 房间
  says: furniture=家具城里有卖 | bedroom=一般摆在卧室 | container=能装不少东西 | wood=很多是木头的 | big=挺占地方的 | openshut=经常开开关关 | home=家家都有这个 | durable=能用好多年
  own: 塞满了还觉得少一件 | 捉迷藏的好去处 | 一到换季就得翻一遍 | 里面常放樟脑丸
书架:
  is: furniture container wood wall square learn home durable
  brings: 书, 摆, 书房, 落灰, 手办, 图书馆, 排, 隔板, 满, 家, 放, 房间, 一层
  says: furniture=家具城里有卖 | container=能放不少东西 | wood=很多是木头的 | wall=一般靠着墙 | square=形状方方正正 | learn=爱学习的人用得上 | home=我家里就有 | durable=能用好多年
  own: 一层一层的 | 摆满了显得有文化 | 电影里后面藏着密室 | 上面好多还没拆封
鞋柜:
  is: furniture container wood openshut square home durable
  brings: 门口, 玄关, 换鞋, 味道, 进门, 钥匙, 拖鞋, 除臭, 层, 塞, 家, 放, 房间
  says: furniture=家具城里有卖 | container=能装不少东西 | wood=很多是木头的 | openshut=经常开开关关 | square=形状方方正正 | home=我家里就有 | durable=能用好多年
  own: 进门第一个见到 | 打开可能有味儿 | 钥匙常随手扔它上面 | 里面都是成双成对的
枕头:
  is: home sleep bedroom soft cloth comfy washable
  brings: 头, 落枕, 荞麦, 乳胶, 高, 大战, 口水, 套, 绣花, 颈椎, 家里, 房间, 用
  says: home=家家都有这个 | sleep=睡觉用得上 | bedroom=卧室里肯定有 | soft=按下去软软的 | cloth=外面是布的 | comfy=挨着挺舒服 | washable=套子得常洗
  own: 高了低了脖子都疼 | 能拿来打仗 | 有的里面装荞麦皮 | 压岁钱爱压它底下
被子:
  is: home sleep bedroom soft warmth cloth comfy
  brings: 盖, 叠, 晒, 窝, 踢, 棉, 豆腐块, 抢, 羽绒, 套, 家里, 房间, 用
  says: home=家家都有这个 | sleep=睡觉用得上 | bedroom=卧室里肯定有 | soft=摸着软软的 | warmth=有它就暖和 | cloth=外面是布的 | comfy=挨着挺舒服
  own: 军训要叠成方块 | 晒过特别好闻 | 脚伸出去就没安全感 | 小孩半夜总踢它
毛毯:
  is: home warmth soft furry cloth comfy washable sleep
  brings: 盖, 披, 午睡, 沙发, 飞机, 珊瑚绒, 裹, 静电, 薄, 空调, 家里, 房间, 用
  says: home=我家里就有 | warmth=有它就暖和 | soft=摸着软软的 | furry=表面绒绒的 | cloth=料子好坏差很多 | comfy=挨着挺舒服 | washable=脏了得洗洗 | sleep=睡觉用得上
  own: 午睡时披一下 | 飞机上可以要 | 老式的印着大牡丹 | 冬天一抖全是静电
床单:
  is: home bedroom cloth square washable sleep variety
  brings: 铺, 四件套, 换, 滚, 纯棉, 褶, 国民, 晾, 掖, 花色, 家里, 房间, 用
  says: home=家家都有这个 | bedroom=卧室里肯定有 | cloth=是布做的东西 | square=摊开是长方形 | washable=隔一阵就得洗 | sleep=睡觉用得上 | variety=花样特别多
  own: 铺平了才好睡 | 四件套之一 | 小时候披着它演大侠 | 电影里拧成绳逃跑
凉席:
  is: home summer cooling sleep flat bedroom square
  brings: 竹, 印子, 铺, 卷, 麻将, 草, 擦, 冰丝, 夹头发, 家里, 房间, 用, 夹肉
  says: home=我家里就有 | summer=夏天才用得上 | cooling=有它就没那么热 | sleep=睡觉用得上 | flat=是扁扁的一张 | bedroom=一般在卧室用 | square=摊开是长方形
  own: 醒来一脸印 | 天冷就卷起来 | 有时候会夹腿毛 | 有种像麻将块穿的
蚊帐:
  is: home summer net protect bedroom sleep lightweight
  brings: 蚊子, 挂, 纱, 宿舍, 蒙古包, 拉链, 洞, 罩, 钻, 支, 家里, 房间, 用
  says: home=我家里就有 | summer=夏天才用得上 | net=上面全是网眼 | protect=能挡着点东西 | bedroom=一般在卧室用 | sleep=睡觉用得上 | lightweight=没什么分量
  own: 把自己关在里面 | 就怕里头混进一只 | 有种长得像蒙古包 | 四个角得挂起来
抱枕:
  is: home soft lounge comfy cloth decor cute variety
  brings: 沙发, 靠, 搂, 腰, 午睡, 图案, 垫, 二次元, 怀里, 定制, 家里, 房间, 用
  says: home=我家里就有 | soft=捏着软软的 | lounge=客厅里常见 | comfy=挨着挺舒服 | cloth=外面是布的 | decor=摆着也好看 | cute=有的特别可爱 | variety=花样特别多
  own: 沙发上摆好几个 | 看恐怖片时搂着 | 上班拿它垫腰 | 有人印上偶像照片
窗帘:
  is: home cloth openshut bedroom variety washable
  brings: 拉, 遮光, 隐私, 挂, 纱, 轨道, 阳光, 躲, 百叶, 飘, 家里, 房间, 用
  says: home=家家都有这个 | cloth=多半是布做的 | openshut=早上开晚上关 | bedroom=卧室里肯定有 | variety=花样特别多 | washable=隔一阵得洗洗
  own: 想睡懒觉得拉严 | 能挡住对面楼的视线 | 躲它后面会露脚 | 常是一层纱一层厚的
地毯:
  is: home floor soft flat decor lounge comfy
  brings: 铺, 踩, 红, 波斯, 吸尘, 难洗, 搜索, 阿拉丁, 光脚, 明星, 家里, 房间, 用
  says: home=有的人家里有 | floor=就在脚底下 | soft=摸着软软的 | flat=是扁扁的一张 | decor=能让屋里好看点 | lounge=客厅里常见 | comfy=挨着挺舒服
  own: 洒了饮料很头疼 | 明星爱走红色的 | 波斯产的最名贵 | 酒店走廊铺满了
镜子:
  is: home glass fragile shiny bathroom everyday
  brings: 照, 反射, 魔, 破, 自恋, 化妆, 全身, 臭美, 左右, 起雾, 家里, 房间, 用
  says: home=家家都有这个 | glass=是玻璃做的 | fragile=一摔就完了 | shiny=对着光会反光 | bathroom=卫生间里常有 | everyday=几乎天天都用
  own: 里面左右是反的 | 破了难重圆 | 王后总问它谁最美 | 洗完澡上面全是雾
门:
  is: home openshut square wood everyday common
  brings: 敲, 锁, 钥匙, 防盗, 把手, 后, 猫眼, 摔, 框, 槛, 家里, 房间, 用
  says: home=家家都有这个 | openshut=经常开开关关 | square=一般是长方形 | wood=很多是木头的 | everyday=天天都得碰它 | common=到哪都见得到
  own: 进来之前先敲 | 办事有人走后面的 | 生气了有人爱摔它 | 脑袋据说会被它夹
窗户:
  is: home openshut glass clear square wall air common
  brings: 通风, 阳光, 擦, 纱, 心灵, 飘, 落地, 台, 透气, 捅破, 家里, 房间, 用
  says: home=家家都有这个 | openshut=经常开开关关 | glass=上面有玻璃 | clear=光能透过来 | square=多半方方正正 | wall=就安在墙上 | air=通风得靠它 | common=到哪都见得到
  own: 眼睛是心灵的它 | 上帝会给你留一扇 | 那层纸就差捅破了 | 坐飞机都想挨着它
楼梯:
  is: updown public common foot indoor long
  brings: 爬, 台阶, 扶手, 层, 摔, 旋转, 停电, 消防, 喘, 踩空, 家里, 房间, 用
  says: updown=能上也能下 | public=大家都能用 | common=到哪都见得到 | foot=挺考验腿脚 | indoor=多半在室内 | long=有的长得没完
  own: 停电了只能靠它 | 一级一级的 | 踩空一下魂都没了 | 小孩爱顺着扶手滑
电梯:
  is: updown electric buttons public metal handy common modern
  brings: 楼层, 超重, 困, 等, 广告, 按, 失重, 高层, 尴尬, 没信号, 家里, 房间, 用
  says: updown=能上也能下 | electric=拉了闸就不动 | buttons=得按按钮才行 | public=大家都能用 | metal=基本是金属的 | handy=有它省不少力 | common=到哪都见得到 | modern=古人可没用过
  own: 超重会叫 | 里面的人都不说话 | 进去手机就没信号 | 着火时千万别坐
阳台:
  is: home place tall air common comfy
  brings: 晾衣服, 养花, 晒太阳, 封, 栏杆, 朝南, 抽烟, 看风景, 洗衣机, 躺椅, 家里, 房间, 用
  says: home=我家里就有 | place=可以在那儿待着 | tall=一般离地挺高 | air=那儿通风好 | common=一点都不稀奇 | comfy=待着挺舒服
  own: 晾衣服养花的地方 | 朝南的最好 | 装修总纠结封不封 | 爸爸被赶去那儿抽烟
台灯:
  is: home light electric desk learn night buttons bedroom
  brings: 写作业, 护眼, 床头, 照, 亮, 罩, 熬夜, 皮克斯, 看书, 调光, 家里, 房间, 用
  says: home=我家里就有 | light=一打开就亮 | electric=没电用不了 | desk=一般放桌上 | learn=学习的时候用得上 | night=晚上用得多 | buttons=上面有个开关 | bedroom=卧室里常见
  own: 陪你写作业 | 只照亮一小片 | 广告都说能护眼 | 脖子能掰来掰去
灯泡:
  is: home light electric glass round fragile cheap
  brings: 爱迪生, 电, 瓦, 换, 情侣, 钨丝, 拧, 塞嘴里, 灵感, led, 家里, 房间, 用
  says: home=家家都有这个 | light=一打开就亮 | electric=没电用不了 | glass=很多是玻璃的 | round=长得圆圆的 | fragile=一摔就完了 | cheap=花不了几个钱
  own: 情侣旁边多余的人 | 千万别塞嘴里 | 有主意时头顶冒一个 | 买的时候看多少瓦
蜡烛:
  is: home light fire disposable long night cheap ancient
  brings: 停电, 生日, 吹, 许愿, 流泪, 老师, 烛光, 香薰, 芯, 点, 家里, 房间, 用
  says: home=家里会备一点 | light=能照个亮儿 | fire=得用火点着 | disposable=用着用着就没了 | long=多半是长条的 | night=晚上用得多 | cheap=花不了几个钱 | ancient=古人就在用
  own: 燃烧自己照亮别人 | 一边工作一边流泪 | 许完愿要吹它 | 表白时摆成心形
手电筒:
  is: home light held night buttons emergency carry
  brings: 照, 停电, 电池, 夜路, 光柱, 探险, 被窝, 强光, 保安, 晃眼, 家里, 房间, 用
  says: home=家里会备一个 | light=一打开就亮 | held=是拿着用的 | night=晚上用得多 | buttons=上面有个开关 | emergency=应急的时候靠它 | carry=出门能带着
  own: 走夜路带着 | 能打出一道光柱 | 从下巴往上照能吓人 | 躲被窝看小说靠它
闹钟:
  is: home time morning loud annoying bedroom sleep measure
  brings: 起床, 响, 关, 五分钟, 定, 铃, 赖床, 迟到, 贪睡, 吵醒, 家里, 房间, 用
  says: home=我家里就有 | time=跟时间打交道 | morning=早上最用得上 | loud=声音挺吵的 | annoying=有时真想砸了它 | bedroom=一般放在卧室 | sleep=睡前会看它一眼
  own: 定了五个也没用 | 一响就得起床 | 再好听的歌也被它毁了 | 周末忘了关最亏
花瓶:
  is: home decor container fragile ceramic lounge pretty
  brings: 插花, 摆设, 古董, 青花, 打碎, 演技, 好看, 细口, 鲜花, 水, 家里, 房间, 用
  says: home=我家里就有 | decor=摆着图个好看 | container=里面能放东西 | fragile=一摔就完了 | ceramic=很多是瓷的 | lounge=客厅里常见 | pretty=样子挺漂亮
  own: 也说人中看不中用 | 电视剧里总被打碎 | 收到玫瑰才想起它 | 古董的能拍出天价
相框:
  is: home decor square desk glass wood
  brings: 照片, 全家福, 摆, 挂, 回忆, 合影, 裱, 墙, 纪念, 边, 家里, 房间, 用
  says: home=我家里就有 | decor=摆着图个好看 | square=多半方方正正 | desk=常放在桌上 | glass=上面有层玻璃 | wood=很多是木头的
  own: 把回忆摆出来 | 里面常是全家福 | 背后有个小支架 | 分手后会被扣过去
钥匙:
  is: home metal small carry important everyday
  brings: 锁, 开门, 忘带, 配, 串, 丢, 扣, 齿, 备用, 脖子, 家里, 房间, 用
  says: home=回家用得上 | metal=是金属做的 | small=个头小小的 | carry=出门得带着 | important=没了可麻烦 | everyday=几乎天天都用
  own: 忘带就进不了家 | 丢了得找人再配 | 一串走起来哗哗响 | 有人藏在地垫下面
锁:
  is: home metal protect openshut durable small daily
  brings: 钥匙, 防盗, 撬, 密码, 指纹, 同心, 挂, 芯, 门, 小偷, 家里, 房间, 用
  says: home=家家都有这个 | metal=是金属做的 | protect=有它才安心 | openshut=经常开开关关 | durable=能用好多年 | small=个头不算大 | daily=过日子少不了
  own: 防君子不防小人 | 情侣爱往桥上挂 | 现在很多认指纹 | 楼道贴满开它的广告
插座:
  is: home electric wall plastic daily square important
  brings: 插头, 孔, 充电, 触电, 排, 公牛, 不够用, 两脚, 三脚, 墙, 家里, 房间, 用
  says: home=家家都有这个 | electric=它是带电的 | wall=多半在墙上 | plastic=外壳是塑料的 | daily=过日子少不了 | square=多半方方正正 | important=没了可麻烦
  own: 脸上全是孔 | 别拿手指去捅 | 装修完总嫌留少了 | 出国得带转换头
遥控器:
  is: home buttons held plastic lounge handy small
  brings: 换台, 电池, 找不到, 抢, 电视, 空调, 沙发缝, 拍, 红外, 音量, 家里, 房间, 用
  says: home=家家都有这个 | buttons=上面好多按键 | held=拿在手里用 | plastic=外壳是塑料的 | lounge=客厅里常见 | handy=有它省不少事 | small=个头不算大
  own: 要用时总找不到 | 不灵了就拍两下 | 谁抢到谁说了算 | 长辈爱给它套层膜
衣架:
  is: home daily plastic lightweight cheap common bedroom
  brings: 挂, 晾, 钩, 阳台, 三角, 打孩子, 撑, 模特, 肩膀, 铁丝, 家里, 房间, 用
  says: home=家家都有这个 | daily=过日子少不了 | plastic=很多是塑料的 | lightweight=没什么分量 | cheap=花不了几个钱 | common=一点都不稀奇 | bedroom=卧室里常见
  own: 妈妈顺手的武器 | 顶上有个钩 | 阳台上挂着一排 | 也夸人穿啥都好看
垃圾桶:
  is: home container clean smelly daily plastic floor common cheap
  brings: 扔, 分类, 袋, 倒, 废纸, 踩, 捡来, 干湿, 盖, 情绪, 家里, 房间, 用
  says: home=家家都有这个 | container=是装东西用的 | clean=打扫卫生用得上 | smelly=有时候味儿挺大 | daily=过日子少不了 | plastic=很多是塑料的 | floor=平时摆在地上 | common=到哪都见得到 | cheap=花不了几个钱
  own: 爸妈说我是那儿捡的 | 现在要分好几类 | 总被拿来练投篮 | 用之前先套个袋
冰箱:
  is: appliance cold kitchen container big openshut square electric home modern
  brings: 冷冻, 保鲜, 剩菜, 大象, 贴, 海尔, 冷藏, 除霜, 饮料, 双开门, 电, 开, 插电
  says: appliance=算是一件家电 | cold=里面凉飕飕的 | kitchen=常放在厨房 | container=能装不少东西 | big=挺占地方的 | openshut=经常开开关关 | square=形状方方正正 | electric=得插电才行 | home=家家都有这个 | modern=古人可没用过
  own: 没事就想打开看看 | 一年到头不断电 | 装大象只要三步 | 门上贴满旅游纪念品
洗衣机:
  is: appliance clean spin water big heavy buttons electric home modern
  brings: 滚筒, 甩干, 脱水, 衣服, 袜子, 晾, 波轮, 小天鹅, 纸巾, 抖, 电, 开, 插电
  says: appliance=算是一件家电 | clean=能把东西弄干净 | spin=干活时会转 | water=得有水才能用 | big=挺占地方的 | heavy=一个人搬不动 | buttons=按几下就行 | electric=得插电才行 | home=家家都有这个 | modern=古人可没用过
  own: 总会吞掉一只袜子 | 最后几分钟抖得厉害 | 最怕兜里忘了纸巾 | 分滚筒和波轮
空调:
  is: appliance cooling air wall pricey electric home modern
  brings: 26度, 格力, 遥控, 制冷, 电费, 外机, 续命, 制热, 滴水, 中央, 电, 开, 插电
  says: appliance=算是一件家电 | cooling=开了就凉快 | air=会往外吹风 | wall=多半挂在墙上 | pricey=买一台得好几千 | electric=得插电才行 | home=我家里就有 | modern=古人可没用过
  own: 夏天的命是它给的 | 一半挂在屋外 | 妈妈只让开二十六度 | 大小是按匹算的
电风扇:
  is: appliance cooling summer air spin buttons electric home modern
  brings: 摇头, 吹, 叶片, 档, 吊, 落地, 啊, 凉风, 罩, 定时, 电, 开, 插电
  says: appliance=苏宁里能买一台 | cooling=开了就凉快 | summer=夏天才用得上 | air=对着人呼呼吹 | spin=干活时会转 | buttons=按一下就行 | electric=得接上插座 | home=我家里就有 | modern=古人可没用过
  own: 总在摇头 | 对着它说话声音会抖 | 总怕教室那个掉下来 | 一般分三个挡
电视:
  is: appliance screen video lounge square fun sound electric home modern
  brings: 遥控器, 频道, 春晚, 新闻, 换台, 寸, 追剧, 机顶盒, 广告, 雪花, 电, 开, 插电
  says: appliance=苏宁里能买一台 | screen=有一块屏幕 | video=是拿来看的 | lounge=一般摆在客厅 | square=一般是长方形 | fun=能打发时间 | sound=开了就有声音 | electric=得接上插座 | home=我家里就有 | modern=古人可没用过
  own: 小时候偷看要给它降温 | 现在多半当背景音 | 以前没信号就飘雪花 | 除夕全家围着它
微波炉:
  is: appliance heat kitchen square buttons handy openshut electric home modern
  brings: 叮, 热饭, 转盘, 剩菜, 鸡蛋, 金属, 解冻, 便当, 辐射, 高火, 电, 开, 插电
  says: appliance=算是一件家电 | heat=能把东西弄热 | kitchen=一般放在厨房 | square=形状方方正正 | buttons=按几下就行 | handy=有它省不少事 | openshut=有个门能开关 | electric=得插电才行 | home=我家里就有 | modern=古人可没用过
  own: 叮一声就好 | 不能放整个鸡蛋 | 铁碗千万别放进去 | 公司中午排队用它
烤箱:
  is: appliance heat kitchen square cooking openshut metal electric home modern
  brings: 烘焙, 蛋糕, 预热, 蛋挞, 温度, 手套, 锡纸, 面包, 上下火, 吃灰, 电, 开, 插电
  says: appliance=算是一件家电 | heat=用的时候很烫 | kitchen=一般放在厨房 | square=形状方方正正 | cooking=做吃的用得上 | openshut=有个门能开关 | metal=外壳是金属的 | electric=得插电才行 | home=我家里就有 | modern=古人可没用过
  own: 用之前要预热 | 烘焙入门先买它 | 得配一副厚手套 | 上下火能分开调
电饭煲:
  is: appliance heat kitchen cooking lid buttons electric home modern
  brings: 米饭, 煮, 保温, 内胆, 粥, 跳闸, 预约, 锅巴, 淘米, 焖, 电, 开, 插电
  says: appliance=苏宁里能买一台 | heat=用的时候会发热 | kitchen=一般放在厨房 | cooking=做吃的用得上 | lid=上面有个盖 | buttons=按几下就行 | electric=得接上插座 | home=家家都有这个 | modern=古人可没用过
  own: 最怕忘了按键 | 水要没过一个指节 | 好了自己跳到保温 | 内胆不能用钢丝球刷
空气炸锅:
  is: appliance heat kitchen cooking recent handy air electric home modern
  brings: 无油, 薯条, 鸡翅, 懒人, 抽屉, 网红, 180度, 翻面, 纸, 电, 开, 插电, 万物
  says: appliance=算是个小家电 | heat=用的时候很烫 | kitchen=一般放在厨房 | cooking=做吃的用得上 | recent=这几年才火的 | handy=有它省不少事 | air=靠热风干活 | electric=得插电才行 | home=我家里就有 | modern=古人可没用过
  own: 号称不用放油 | 万物皆可往里扔 | 像抽屉一样拉出来 | 做到一半得翻个面
油烟机:
  is: appliance kitchen loud wall buttons electric home modern
  brings: 抽, 炒菜, 吸, 清洗, 方太, 灶, 轰, 排风, 碰头, 老板, 电, 开, 插电
  says: appliance=算是一件家电 | kitchen=厨房里少不了 | loud=开起来挺吵 | wall=一般挂在墙上 | buttons=按一下就行 | electric=得插电才行 | home=家家都有这个 | modern=古人可没用过
  own: 炒菜前先打开 | 清洗起来最头疼 | 个子高的老撞头 | 有根粗管子通到外面
热水器:
  is: appliance heat water bathroom wall electric home modern
  brings: 洗澡, 燃气, 太阳能, 烧水, 忽冷忽热, 温度, 升, 漏电, 预热, 淋浴, 电, 开, 插电
  says: appliance=算是一件家电 | heat=能把温度烧上去 | water=得接着管子用 | bathroom=常装在卫生间 | wall=一般挂在墙上 | electric=多半得插电 | home=家家都有这个 | modern=古人可没用过
  own: 罢工了就得洗冷的 | 人多了要等它一会儿 | 有的装在楼顶晒太阳 | 燃气的得注意通风
吹风机:
  is: appliance hair air heat loud held bathroom electric home modern
  brings: 戴森, 洗头, 热风, 干, 造型, 理发店, 冷风, 袜子, 嗡, 负离子, 电, 开, 插电
  says: appliance=算是个小家电 | hair=弄头发用得上 | air=会呼呼往外出气 | heat=用久了挺烫 | loud=开起来挺吵 | held=拿在手里用 | bathroom=卫生间里常有 | electric=得插电才行 | home=我家里就有 | modern=古人可没用过
  own: 洗完头就找它 | 也能救急烘袜子 | 佩奇长得很像它 | 宿舍一用就跳闸
吸尘器:
  is: appliance clean loud floor handle handy electric home modern
  brings: 灰, 地毯, 戴森, 毛发, 吸力, 打扫, 无线, 角落, 猫毛, 滤网, 电, 开, 插电
  says: appliance=算是一件家电 | clean=打扫卫生用得上 | loud=开起来挺吵 | floor=主要对付地面 | handle=有个把手能握 | handy=有它省不少事 | electric=没电用不了 | home=我家里就有 | modern=古人可没用过
  own: 专吃灰和毛 | 猫见了就跑 | 配了好几个头能换 | 耳钉掉了可能被它吞
扫地机器人:
  is: appliance clean floor round hightech charge handy electric home modern
  brings: 自动, 懒人, 卡住, 回充, 猫, 撞墙, 科沃斯, 避障, 床底, 智能, 电, 开, 插电
  says: appliance=算是一件家电 | clean=能让屋里干净点 | floor=就在脚边待着 | round=多半是圆的 | hightech=还挺智能的 | charge=隔一阵得充电 | handy=有它省不少事 | electric=没电用不了 | home=我家里就有 | modern=古代肯定没有
  own: 饿了自己回去充 | 经常卡在床底 | 猫爱拿它当坐骑 | 撞了墙就掉头
饮水机:
  is: water office buttons thirst electric home modern
  brings: 桶, 换水, 接, 热水, 咕咚, 纸杯, 红蓝, 摸鱼, 替补, 泡面, 电, 开, 插电
  says: water=里面装着喝的 | office=办公室里常有 | buttons=按一下就行 | thirst=渴了就去找它 | electric=得插电才行 | home=有的人家里有 | modern=古人可没用过
  own: 头上顶个大桶 | 一边红一边蓝 | 时不时咕咚冒个泡 | 替补球员负责看守它
加湿器:
  is: appliance water air winter desk north electric home modern
  brings: 雾, 干燥, 喷, 加水, 香薰, 暖气, 鼻子, 白烟, 仙气, 卧室, 电, 开, 插电
  says: appliance=算是个小家电 | water=得有水才能用 | air=能让空气舒服点 | winter=冬天用得多 | desk=常放在桌上 | north=北方人更需要 | electric=得插电才行 | home=我家里就有 | modern=古人可没用过
  own: 整天吞云吐雾 | 暖气房里需要它 | 开着嗓子就不干了 | 有人往里滴精油
电热毯:
  is: appliance warmth winter heat sleep bedroom electric home modern comfy
  brings: 被窝, 铺, 上火, 南方, 开关, 暖床, 漏电, 干, 褥子, 预热, 电, 开, 插电
  says: appliance=苏宁里能买到 | warmth=有它就暖和 | winter=冬天才用得上 | heat=开久了有点烫 | sleep=睡觉用得上 | bedroom=一般在卧室用 | electric=得接上插座 | home=我家里就有 | modern=古人可没用过 | comfy=挨着挺舒服
  own: 睡前先开一会儿 | 南方过冬靠它 | 开一宿醒来口干舌燥 | 藏在床单底下
榨汁机:
  is: appliance kitchen loud buttons lid electric home modern handy
  brings: 水果, 果汁, 刀片, 难洗, 渣, 橙子, 搅, 吃灰, 破壁, 杯, 电, 开, 插电
  says: appliance=算是个小家电 | kitchen=一般放在厨房 | loud=开起来挺吵 | buttons=按一下就行 | lid=上面有个盖 | electric=没电用不了 | home=我家里就有 | modern=古人可没用过 | handy=用着挺方便
  own: 用一分钟洗十分钟 | 水果进去就没了形 | 用完剩下一堆渣 | 三个橙子才出一杯
暖气:
  is: warmth winter north heat comfy wall home modern
  brings: 供暖, 片, 南方, 烤袜子, 费, 地暖, 干燥, 短袖, 管道, 电, 开, 插电, 集中
  says: warmth=有它就不怕冷 | winter=冬天才用得上 | north=北方人离不开 | heat=摸着热乎乎的 | comfy=有它特别舒服 | wall=常贴着墙装 | home=我家里就有 | modern=近代才有的东西
  own: 南方人很羡慕 | 到日子统一来 | 袜子搭上去一晚就干 | 按房子面积交钱
筷子:
  is: daily table long pair chinese wood held kitchen
  brings: 夹, 一双, 老外, 竹, 一次性, 兄弟, 敲碗, 公, 折, 插, 吃饭, 洗, 用
  says: daily=生活里少不了 | table=饭桌上常见 | long=长得细细长长 | pair=都是成对用的 | chinese=中国人从小就用 | wood=很多是木头的 | held=拿在手里用 | kitchen=厨房里肯定有
  own: 少一根就没法用 | 老外学得很费劲 | 不能竖着插饭里 | 有对兄弟组合叫这名
勺子:
  is: daily table held metal handle everyday kitchen
  brings: 舀, 汤, 挖, 西瓜, 调羹, 喂, 一口, 搅, 瓷, 匙, 吃饭, 洗, 用
  says: daily=生活里少不了 | table=饭桌上常见 | held=拿在手里用 | metal=很多是不锈钢的 | handle=有个把儿能握 | everyday=几乎天天都用 | kitchen=厨房里肯定有
  own: 喝汤少不了 | 吃西瓜也用它 | 北斗七星就这形状 | 测视力拿它挡眼
叉子:
  is: daily table held metal pointed handle kitchen
  brings: 西餐, 牛排, 齿, 泡面, 戳, 意面, 刀, 水果, 蛋糕, 左手, 吃饭, 洗, 用
  says: daily=平时用得上 | table=饭桌上常见 | held=拿在手里用 | metal=很多是不锈钢的 | pointed=头上是尖的 | handle=有个把儿能握 | kitchen=我家厨房里有
  own: 泡面桶里送一个 | 一般有三四个齿 | 吃西餐放在左手 | 海神拿着个大号的
碗:
  is: daily table container round ceramic fragile everyday kitchen
  brings: 盛饭, 洗, 汤, 摔, 端, 筷, 一, 乞丐, 碎碎平安, 吃饭, 用, 铁饭
  says: daily=过日子少不了 | table=饭桌上常见 | container=是装东西用的 | round=一般是圆的 | ceramic=很多是瓷的 | fragile=一摔就完了 | everyday=几乎天天都用 | kitchen=厨房里肯定有
  own: 吃完谁都不想洗 | 铁的代表工作稳 | 小时候敲它会挨骂 | 大明星的叫法跟它谐音
盘子:
  is: daily table flat round ceramic fragile container kitchen
  brings: 菜, 光盘, 端, 碟, 摆, 刷, 装菜, 转, 浅, 服务员, 吃饭, 洗, 用
  says: daily=生活里少不了 | table=饭桌上常见 | flat=看着扁扁的 | round=一般是圆的 | ceramic=很多是瓷的 | fragile=一摔就完了 | container=是装东西用的 | kitchen=厨房里肯定有
  own: 提倡把它吃光 | 浅浅的，装不了汤 | 杂技演员拿竿转它 | 留学打工常去刷它
杯子:
  is: daily container glass fragile desk everyday common variety
  brings: 喝水, 干, 茶, 碰, 倒, 纸, 奖, 刷牙, 吃饭, 洗, 用, 马克, 一辈子
  says: daily=生活里少不了 | container=是装东西用的 | glass=很多是玻璃的 | fragile=不少都怕摔 | desk=常放在桌上 | everyday=几乎天天都用 | common=到哪都见得到 | variety=花样特别多
  own: 送它寓意一生 | 碰一下表示敬意 | 有一种叫马克 | 古装剧里摔它为号
保温杯:
  is: daily container lid metal carry elders common durable
  brings: 枸杞, 热水, 中年, 养生, 烫嘴, 不锈钢, 老干部, 泡茶, 拧, 冬天, 吃饭, 洗, 用
  says: daily=平时用得上 | container=是装东西用的 | lid=上面有个盖 | metal=多半是不锈钢的 | carry=出门能带着 | elders=长辈特别爱用 | common=一点都不稀奇 | durable=能用好多年
  own: 人到中年的标配 | 半天了还烫嘴 | 里面常泡着枸杞 | 过安检让你喝一口
茶壶:
  is: daily container water lid handle ceramic
  brings: 紫砂, 嘴, 泡, 倒, 功夫, 饺子, 沏, 盖, 宜兴, 养, 吃饭, 洗, 用
  says: daily=平时用得上 | container=是装东西用的 | water=得往里加水 | lid=上面有个盖 | handle=有个把儿能握 | ceramic=很多是瓷的
  own: 有嘴不会说话 | 紫砂的很讲究 | 拿它煮饺子倒不出 | 嘴别冲着客人
锅:
  is: daily cooking metal heat round container handle kitchen
  brings: 炒, 背, 甩, 铁, 盖, 平底, 糊, 红太狼, 砸, 刷, 吃饭, 洗, 用
  says: daily=过日子少不了 | cooking=做饭用得上 | metal=多半是金属的 | heat=用的时候很烫 | round=一般是圆的 | container=里面能盛东西 | handle=有个把儿能握 | kitchen=厨房里肯定有
  own: 出了事总有人背 | 也常被甩来甩去 | 穷了就砸它卖铁 | 红太狼的武器
高压锅:
  is: daily cooking metal heat lid danger kitchen
  brings: 炖, 排骨, 气阀, 呲, 放气, 软烂, 高原, 快, 密封, 吃饭, 洗, 用, 爆炸
  says: daily=平时用得上 | cooking=做饭用得上 | metal=是金属做的 | heat=用的时候很烫 | lid=上面有个盖 | danger=用不好挺危险 | kitchen=我家厨房里有
  own: 工作时呲呲响 | 没放完气别打开 | 在西藏煮饭得靠它 | 炖肉能省一半时间
锅铲:
  is: daily cooking handle held metal long kitchen
  brings: 炒菜, 翻, 颠, 盛, 木, 硅胶, 煎蛋, 刮, 厨师, 不粘, 吃饭, 洗, 用
  says: daily=过日子少不了 | cooking=做饭用得上 | handle=有个把儿能握 | held=拿在手里用 | metal=很多是金属的 | long=是长条形的 | kitchen=厨房里肯定有
  own: 翻来翻去全靠它 | 炒菜时不离手 | 怕刮涂层就用硅胶的 | 海绵宝宝上班拿着
菜刀:
  is: daily cut cooking metal handle danger held kitchen
  brings: 切, 剁, 砧板, 磨, 拍蒜, 王麻子, 张小泉, 肉, 钝, 刀工, 吃饭, 洗, 用
  says: daily=过日子少不了 | cut=切东西靠它 | cooking=做饭用得上 | metal=是金属做的 | handle=有个把儿能握 | danger=用不好会伤着 | held=拿在手里用 | kitchen=厨房里肯定有
  own: 钝了要磨 | 也能用来拍蒜 | 武功再高也怕它 | 剁馅时有人用两把
砧板:
  is: daily cooking wood hard square durable kitchen
  brings: 切菜, 案板, 剁, 生熟, 发霉, 刀, 鱼肉, 竹, 墩, 刀痕, 吃饭, 洗, 用
  says: daily=过日子少不了 | cooking=做饭用得上 | wood=很多是木头的 | hard=敲着硬邦邦的 | square=多半方方正正 | durable=能用挺久的 | kitchen=厨房里肯定有
  own: 天天挨刀 | 生熟最好分开 | 不晾干容易发霉 | 上了它就任人宰割
擀面杖:
  is: daily cooking wood long held hard north kitchen
  brings: 饺子皮, 滚, 面团, 棍, 吹火, 打人, 压, 面粉, 圆, 饼, 吃饭, 洗, 用
  says: daily=平时用得上 | cooking=做饭用得上 | wood=一般是木头的 | long=长长的一根 | held=拿在手里用 | hard=敲着硬邦邦的 | north=北方人用得多 | kitchen=我家厨房里有
  own: 包饺子时滚来滚去 | 也是家法之一 | 拿它吹火一窍不通 | 没有就用酒瓶代替
围裙:
  is: daily cloth protect washable cooking common kitchen
  brings: 系, 做饭, 油, 腰, 妈妈, 带子, 脏, 厨师, 赠品, 兜, 吃饭, 洗, 用
  says: daily=平时用得上 | cloth=多半是布做的 | protect=能挡着点脏东西 | washable=脏了得洗洗 | cooking=做饭用得上 | common=一点都不稀奇 | kitchen=厨房里常见
  own: 带子系在背后 | 替衣服挡油 | 多半是买鸡精送的 | 只有前面没有后面
保鲜膜:
  is: daily plastic clear disposable flat lightweight store kitchen
  brings: 包, 剩菜, 撕, 卷, 冰箱, 西瓜, 缠, 找不到头, 封, 裹, 吃饭, 洗, 用
  says: daily=平时用得上 | plastic=是塑料做的 | clear=看着是透明的 | disposable=用完就扔了 | flat=就薄薄一层 | lightweight=没什么分量 | store=超市能买到 | kitchen=厨房里常备
  own: 总找不到头 | 剩菜靠它过夜 | 半个西瓜常蒙着它 | 有人缠腿上想减肥
洗洁精:
  is: daily clean foam bottled disposable store kitchen
  brings: 洗碗, 去油, 挤, 柠檬, 立白, 泡泡, 伤手, 白猫, 一滴, 冲, 吃饭, 洗, 用
  says: daily=过日子少不了 | clean=能把东西弄干净 | foam=一搓就起泡 | bottled=一般是瓶装的 | disposable=用完了得再买 | store=超市能买到 | kitchen=厨房里常备
  own: 专治油腻 | 饭后才上场 | 多半是柠檬味 | 广告都说不伤手
牙签:
  is: daily pointed tiny wood table disposable mouth common
  brings: 剔, 塞牙, 水果, 竹, 叼, 筒, 细, 戳, 肉, 饭后, 吃饭, 洗, 用
  says: daily=平时用得上 | pointed=头上是尖的 | tiny=个头特别小 | wood=竹子木头做的 | table=饭桌上常见 | disposable=用完就扔了 | mouth=会往嘴里放 | common=一点都不稀奇
  own: 饭后捂着嘴用 | 也能扎水果 | 小马哥总叼着一根 | 挑虾线很顺手
吸管:
  is: daily long plastic disposable mouth lightweight cheap common
  brings: 奶茶, 插, 纸, 咬, 珍珠, 饮料, 弯, 戳, 空心, 环保, 吃饭, 洗, 用
  says: daily=平时用得上 | long=长得细细长长 | plastic=很多是塑料的 | disposable=用完就扔了 | mouth=会往嘴里放 | lightweight=没什么分量 | cheap=基本不值钱 | common=到哪都见得到
  own: 纸做的很招骂 | 有人爱把它咬扁 | 奶茶忘了配它很崩溃 | 牛奶盒背后粘着一根
饭盒:
  is: daily container lid carry square plastic common
  brings: 便当, 带饭, 微波炉, 食堂, 铝, 分格, 保温, 午餐, 漏, 打包, 吃饭, 洗, 用
  says: daily=平时用得上 | container=是装东西用的 | lid=上面有个盖 | carry=出门能带着 | square=多半方方正正 | plastic=很多是塑料的 | common=一点都不稀奇
  own: 带去公司中午用 | 就怕漏汤 | 老式的是铝做的 | 里面常分好几格
开瓶器:
  is: daily tool metal small held table handy durable
  brings: 啤酒, 起子, 红酒, 撬, 盖, 螺旋, 牙, 木塞, 杠杆, 赠品, 吃饭, 洗, 用
  says: daily=平时用得上 | tool=算个小工具 | metal=多半是金属的 | small=个头小小的 | held=拿在手里用 | table=饭桌上常见 | handy=有它省不少力 | durable=能用好多年
  own: 没有它就用牙 | 喝酒前到处找 | 对付红酒的带螺旋 | 常被做成冰箱贴
扫把:
  is: daily handle long floor tool cheap clean home
  brings: 扫地, 簸箕, 灰, 女巫, 哈利波特, 值日, 星, 骑, 笤帚, 落叶, 洗, 脏, 用
  says: daily=过日子少不了 | handle=有根杆能握 | long=整个挺长的 | floor=主要对付地面 | tool=干活用得上 | cheap=花不了几个钱 | clean=搞卫生用得上 | home=家家都有这个
  own: 巫师拿它当坐骑 | 总和簸箕一起 | 后面加个星就是骂人 | 值日生拿它当吉他
拖把:
  is: daily handle long floor tool wet clean home
  brings: 拖地, 拧, 水桶, 地板, 海绵, 布条, 涮, 值日, 旋转, 滑, 洗, 脏, 用
  says: daily=过日子少不了 | handle=有根杆能握 | long=整个挺长的 | floor=主要对付地面 | tool=干活用得上 | wet=经常湿乎乎的 | clean=搞卫生用得上 | home=家家都有这个
  own: 用完地上别踩 | 得先沾水拧干 | 有种狗长得很像它 | 用它得倒退着走
抹布:
  is: daily cloth wet kitchen cheap washable clean home
  brings: 擦, 桌子, 拧, 油, 旧毛巾, 灰, 黑板, 臭, 灶台, 洗碗, 洗, 脏, 用
  says: daily=过日子少不了 | cloth=料子得能吸水 | wet=经常湿乎乎的 | kitchen=厨房里肯定有 | cheap=基本不值钱 | washable=用完得搓一搓 | clean=搞卫生用得上 | home=家家都有这个
  own: 旧毛巾的归宿 | 别人干净了它脏了 | 吃完饭桌子归它管 | 店小二肩上搭一条
洗衣液:
  is: daily foam bottled fragrant disposable clean home
  brings: 蓝月亮, 衣服, 薰衣草, 倒, 瓶盖, 留香, 去渍, 洗衣机, 凝珠, 漂, 洗, 脏, 用
  says: daily=过日子少不了 | foam=一搓就起泡 | bottled=一般是瓶装的 | fragrant=闻着香香的 | disposable=用完了得再买 | clean=能把东西弄干净 | home=家里常备着
  own: 一次倒一瓶盖 | 晾干了还留香 | 蓝月亮就是卖它的 | 现在有做成凝珠的
肥皂:
  is: daily foam slippery square small disposable clean home
  brings: 搓, 捡, 泡, 剧, 舒肤佳, 洗手, 盒, 雕牌, 滑, 块, 洗, 脏, 用
  says: daily=平时用得上 | foam=一搓就起泡 | slippery=摸着滑溜溜的 | square=一块块方方的 | small=个头不算大 | disposable=用完了得再买 | clean=能把东西弄干净 | home=家里常备着
  own: 沾了水滑得抓不住 | 越用越小 | 澡堂里掉了别乱捡 | 有种电视剧叫这名
牙刷:
  is: daily mouth bathroom everyday handle clean home
  brings: 刷, 毛, 电动, 三个月, 牙膏, 杯, 早晚, 软毛, 挤, 漱口, 洗, 脏, 用
  says: daily=过日子少不了 | mouth=会往嘴里放 | bathroom=一般放在卫生间 | everyday=天天都得用 | handle=有个把儿能握 | clean=讲卫生少不了 | home=家家都有这个
  own: 三个月该换一次 | 绝不跟人共用 | 退休后专管洗鞋 | 有软毛的有硬毛的
牙膏:
  is: daily mouth bathroom foam disposable everyday clean home
  brings: 挤, 薄荷, 美白, 管, 高露洁, 刷, 防蛀, 奥利奥, 含氟, 洗, 脏, 用, 云南白药
  says: daily=过日子少不了 | mouth=会往嘴里放 | bathroom=一般放在卫生间 | foam=用着会起泡 | disposable=用完了得再买 | everyday=天天都得用 | clean=讲卫生少不了 | home=家家都有这个
  own: 总还能再挤出一点 | 多半是薄荷味 | 用完再吃橘子特别苦 | 整人时夹进饼干里
毛巾:
  is: daily bathroom cloth soft washable clean home
  brings: 擦, 洗脸, 拧, 挂, 吸水, 汗, 热敷, 卷, 纯棉, 搭, 洗, 脏, 用
  says: daily=过日子少不了 | bathroom=一般放在卫生间 | cloth=多半是棉的 | soft=摸着软软的 | washable=得经常洗洗 | clean=讲卫生少不了 | home=家家都有这个
  own: 用久了会变硬 | 湿了拧一拧 | 发烧时敷在脑门上 | 拳台上扔它算认输
洗发水:
  is: daily hair bathroom foam bottled fragrant clean home
  brings: 去屑, 海飞丝, 飘柔, 防脱, 进眼睛, 揉, 护发素, 霸王, 控油, 挤, 洗, 脏, 用
  says: daily=过日子少不了 | hair=是往头上用的 | bathroom=一般放在卫生间 | foam=一搓就起泡 | bottled=一般是瓶装的 | fragrant=闻着香香的 | clean=用完干干净净 | home=家里常备着
  own: 进眼睛很难受 | 广告总说去屑 | 成龙代言过一款 | 现在都主打防脱
沐浴露:
  is: daily skin bathroom foam bottled fragrant clean home
  brings: 洗澡, 浴球, 滑, 搓, 六神, 身体, 冲, 挤, 留香, 泡泡, 洗, 脏, 用
  says: daily=平时用得上 | skin=是往身上抹的 | bathroom=一般放在卫生间 | foam=一搓就起泡 | bottled=一般是瓶装的 | fragrant=闻着香香的 | clean=用完干干净净 | home=家里常备着
  own: 总觉得冲不干净 | 配个球泡泡更多 | 一不留神就挤到头上 | 抢了香皂的饭碗
卫生纸:
  is: daily paper white bathroom disposable soft clean home
  brings: 厕所, 卷, 擦, 抽, 囤, 几层, 维达, 蹲, 芯, 洗, 脏, 用, 没带
  says: daily=过日子少不了 | paper=一撕就破，还怕水 | white=一般是白的 | bathroom=厕所里常备 | disposable=用完就扔了 | soft=摸着软软的 | clean=能把东西擦干净 | home=家家都有这个
  own: 蹲下才发现没它最绝望 | 一卷一卷的 | 用到最后剩个筒 | 一买就是一大提
湿巾:
  is: daily wet disposable carry packet soft clean common
  brings: 擦, 酒精, 婴儿, 抽, 消毒, 手, 餐厅, 卸妆, 干了, 两块, 洗, 脏, 用
  says: daily=平时用得上 | wet=摸着潮乎乎的 | disposable=用完就扔了 | carry=出门能带着 | packet=一包一包卖 | soft=摸着软软的 | clean=能把东西擦干净 | common=一点都不稀奇
  own: 没封好就干了 | 饭馆里有时要收钱 | 带娃的用得飞快 | 有的带酒精能消毒
马桶:
  is: bathroom sit ceramic water white lid home
  brings: 冲, 堵, 厕所, 圈, 刷, 玩手机, 腿麻, 抽水, 搋子, 洗, 脏, 用, 智能
  says: bathroom=卫生间里常有 | sit=可以坐在上面 | ceramic=多半是瓷的 | water=得有水才能用 | white=一般是白的 | lid=上面有个盖 | home=我家里就有
  own: 一坐就是半小时 | 堵了很崩溃 | 冬天第一下特别凉 | 手机最怕掉进去
浴缸:
  is: bathroom water big white relax clean home
  brings: 泡澡, 泡泡, 小黄鸭, 花瓣, 躺, 酒店, 放水, 阿基米德, 塞子, 按摩, 洗, 脏, 用
  says: bathroom=装在卫生间里 | water=得有水才能用 | big=挺占地方的 | white=一般是白的 | relax=用它特别放松 | clean=用完干干净净 | home=有的人家里有
  own: 能整个人躺进去 | 装了也没用几回 | 电视剧里总撒花瓣 | 小黄鸭漂在里面
花洒:
  is: daily bathroom water wall handle clean home
  brings: 淋浴, 喷, 洗澡, 唱歌, 水压, 莲蓬, 小孔, 冷热, 话筒, 冲, 洗, 脏, 用
  says: daily=平时用得上 | bathroom=装在卫生间里 | water=一开就出水 | wall=一般挂在墙上 | handle=有个把儿能握 | clean=用完干干净净 | home=我家里就有
  own: 常被当成话筒 | 在屋里下雨 | 刚打开那下总是凉的 | 长得像个莲蓬
脸盆:
  is: daily container water round plastic bathroom clean home
  brings: 洗脸, 搪瓷, 泡脚, 接水, 宿舍, 端, 双喜, 洗衣, 漏雨, 敲, 洗, 脏, 用
  says: daily=平时用得上 | container=是装东西用的 | water=常拿来接水 | round=一般是圆的 | plastic=很多是塑料的 | bathroom=一般放在卫生间 | clean=洗洗涮涮用得上 | home=家家都有这个
  own: 住宿舍人手一个 | 老式的印着红双喜 | 屋顶漏雨就搬它来 | 以前是嫁妆之一
水龙头:
  is: water metal bathroom kitchen openshut clean home
  brings: 拧, 滴水, 自来水, 冷热, 漏, 关紧, 感应, 洗手, 节约, 阀, 洗, 脏, 用
  says: water=一开就哗哗流 | metal=多半是金属的 | bathroom=卫生间里肯定有 | kitchen=厨房里也有 | openshut=经常开开关关 | clean=洗洗涮涮用得上 | home=家家都有这个
  own: 没关紧会滴答 | 左热右冷 | 商场里的伸手就感应 | 冬天在室外会冻住
剪刀:
  is: tool cut metal held daily openshut pointed common manual
  brings: 裁, 纸, 理发, 咔嚓, 手, 拆快递, 春风, 彩, 两片, 用, 干活, 师傅, 石头布
  says: tool=算个小工具 | cut=刃口挺锋利 | metal=多半是金属的 | held=拿在手里用 | daily=平时用得上 | openshut=能张开能合上 | pointed=头上是尖的 | common=一点都不稀奇 | manual=做手工用得上
  own: 猜拳时能赢布 | 拍照常比这个手势 | 二月春风就像它 | 开业典礼要用金色的
锤子:
  is: tool repair metal handle held hard common durable
  brings: 钉子, 敲, 砸, 雷神, 榔头, 罗永浩, 四川话, 八十, 核桃, 实, 用, 干活, 师傅
  says: tool=工具箱里常有 | repair=修东西用得上 | metal=头是金属的 | handle=有个把儿能握 | held=拿在手里用 | hard=摸着硬邦邦的 | common=一点都不稀奇 | durable=能用好多年
  own: 看什么都像钉 | 四川人拿它骂人 | 雷神走哪都拎着 | 罗永浩的手机叫这名
螺丝刀:
  is: tool repair metal handle held long spin common durable
  brings: 十字, 一字, 拧, 起子, 改锥, 拆, 电动, 磁, 组装, 松, 用, 干活, 师傅
  says: tool=工具箱里常有 | repair=修东西用得上 | metal=头是金属的 | handle=有个把儿能握 | held=拿在手里用 | long=长得细细长长 | spin=用的时候得转 | common=一点都不稀奇 | durable=能用好多年
  own: 分十字和一字 | 顺时针紧逆时针松 | 有的地方叫它起子 | 头上常带点磁性
扳手:
  is: tool repair metal handle held hard durable common spin
  brings: 螺母, 拧, 活动, 修车, 水管, 六角, 开口, 松, 紧, 力臂, 用, 干活, 师傅
  says: tool=工具箱里常有 | repair=修东西用得上 | metal=是金属做的 | handle=有个把儿能握 | held=得握着使劲 | hard=摸着硬邦邦的 | durable=能用好多年 | common=一点都不稀奇 | spin=用的时候得转
  own: 专门对付螺母 | 修车修水管都用 | 有的开口能调大小 | 设置图标常画成它
钳子:
  is: tool repair metal handle held hard common durable openshut
  brings: 夹, 铁丝, 拔, 尖嘴, 电工, 螃蟹, 剪, 拧, 咬, 用, 干活, 师傅, 老虎
  says: tool=工具箱里常有 | repair=修东西用得上 | metal=是金属做的 | handle=有把儿能握 | held=拿在手里用 | hard=摸着硬邦邦的 | common=一点都不稀奇 | durable=能用好多年 | openshut=能张开能合上
  own: 有一种叫老虎 | 螃蟹自带一对 | 对付铁丝就找它 | 拔牙也得用一种
锯子:
  is: tool cut metal handle repair danger long durable
  brings: 木头, 齿, 拉, 鲁班, 电, 光头强, 木屑, 惊魂, 伐木, 来回, 用, 干活, 师傅
  says: tool=干活用得上 | cut=能把东西弄断 | metal=主要是金属的 | handle=有个把儿能握 | repair=装修用得上 | danger=用不好会伤着 | long=整个挺长的 | durable=能用好多年
  own: 一嘴的牙 | 据说是鲁班发明的 | 得来回拉才行 | 琴拉得难听就像它
斧头:
  is: tool cut metal handle weapon danger durable
  brings: 劈柴, 砍, 帮, 盘古, 程咬金, 金银, 河神, 李逵, 班门, 伐木, 用, 干活, 师傅
  says: tool=干活用得上 | cut=刃口挺锋利 | metal=主要是铁做的 | handle=有个把儿能握 | weapon=也能当武器 | danger=用不好会伤着 | durable=能用好多年
  own: 河神问你掉的是哪把 | 盘古用过 | 李逵拎着两把 | 有个帮派以它为名
电钻:
  is: tool repair electric loud spin held modern
  brings: 打孔, 装修, 邻居, 周末, 墙, 钻头, 冲击, 震, 灰, 膨胀螺丝, 用, 干活, 师傅
  says: tool=干活用得上 | repair=装修用得上 | electric=得接插座或者充满 | loud=开起来特别吵 | spin=干活时会转 | held=拿在手里用 | modern=古人可没用过
  own: 周末早上邻居爱用 | 专在墙上打洞 | 样子像把手枪 | 前面的头有粗有细
钉子:
  is: repair metal pointed tiny fasten common cheap hard
  brings: 锤, 敲, 户, 碰, 扎, 生锈, 挂, 眼中, 板上, 轮胎, 用, 干活, 师傅
  says: repair=修东西用得上 | metal=是金属做的 | pointed=头上是尖的 | tiny=个头特别小 | fasten=能把东西固定住 | common=一点都不稀奇 | cheap=基本不值钱 | hard=摸着硬邦邦的
  own: 天生就是挨敲的 | 不肯搬家的也叫这个 | 轮胎最怕碰上它 | 被拒绝就叫碰了它
梯子:
  is: tool repair metal danger handy common
  brings: 爬, 换灯泡, 扶, 登高, 翻墙, 伸缩, 竹, 云, 踩, 用, 干活, 师傅, 人字
  says: tool=干活用得上 | repair=装修用得上 | metal=很多是金属的 | danger=用不好会伤着 | handy=有它方便不少 | common=一点都不稀奇
  own: 最好有人在下面扶 | 够不着就搬它 | 有种撑开像个人字 | 古代攻城要架它
铲子:
  is: tool handle metal long hard common
  brings: 挖, 土, 雪, 猫砂, 工兵, 沙, 锹, 种树, 坑, 用, 干活, 师傅, 洛阳
  says: tool=干活用得上 | handle=有个把儿能握 | metal=头多半是铁的 | long=整个挺长的 | hard=摸着硬邦邦的 | common=一点都不稀奇
  own: 种树先用它 | 盗墓的爱用洛阳产的 | 养猫的天天用小号的 | 小孩玩沙必带
绳子:
  is: fasten long daily cheap common tool
  brings: 捆, 绑, 结, 拔河, 麻, 晾衣, 蚂蚱, 跳, 拉, 解, 用, 干活, 师傅
  says: fasten=能把东西固定住 | long=长得细细长长 | daily=平时用得上 | cheap=花不了几个钱 | common=一点都不稀奇 | tool=干活用得上
  own: 能打各种结 | 拔河少不了 | 被蛇咬过的人怕它 | 蚂蚱常被拴在一根上
胶带:
  is: tool fasten sticky ring plastic disposable clear common cheap
  brings: 粘, 封箱, 撕, 快递, 找头, 透明, 双面, 卷, 缠, 错字, 用, 干活, 师傅
  says: tool=算个小工具 | fasten=能把东西固定住 | sticky=摸着黏黏的 | ring=中间空，是个圈 | plastic=多半是塑料的 | disposable=用完了得再买 | clear=很多是透明的 | common=一点都不稀奇 | cheap=花不了几个钱
  own: 找头要抠半天 | 快递箱上缠满了 | 小时候拿它粘错字 | 绑匪拿它封嘴
卷尺:
  is: tool measure repair long carry small handy common
  brings: 量, 米, 弹回, 装修, 长度, 拉, 割手, 尺寸, 缩, 腰围, 用, 干活, 师傅
  says: tool=工具箱里常有 | repair=装修用得上 | long=能变得很长 | carry=兜里就能揣 | small=个头小小的 | handy=用着挺方便 | common=一点都不稀奇
  own: 一松手就缩回去 | 买家具前先用它 | 长得像只蜗牛 | 最前头有个小铁钩
针:
  is: tool pointed metal tiny long held common manual
  brings: 线, 缝, 穿, 扎, 铁杵, 大海, 绣花, 容嬷嬷, 眼, 补, 用, 干活, 师傅
  says: tool=算个小工具 | pointed=头上是尖的 | metal=是金属做的 | tiny=个头特别小 | long=长得细细长长 | held=捏在手里用 | common=一点都不稀奇 | manual=用它得手巧
  own: 铁杵能磨成它 | 掉海里就难找了 | 容嬷嬷最爱用 | 屁股上有个小眼
打火机:
  is: fire small carry cheap plastic buttons common
  brings: 点烟, 安检, 顺走, 防风, zippo, 一块, 咔哒, 气, 借, 蜡烛, 用, 干活, 师傅
  says: fire=能拿来点东西 | small=个头小小的 | carry=兜里就能揣 | cheap=一两块钱就够 | plastic=很多是塑料的 | buttons=按一下就行 | common=一点都不稀奇
  own: 过安检会被收 | 总被朋友顺走 | 夏天别落在车里 | 有种号称防风
火柴:
  is: fire wood tiny retro disposable cheap lightweight
  brings: 小女孩, 划, 盒, 擦, 棍, 人, 磷, 安徒生, 点, 洋, 用, 干活, 师傅
  says: fire=能拿来点东西 | wood=是木头做的 | tiny=个头特别小 | retro=挺有年代感 | disposable=用完就扔了 | cheap=基本不值钱 | lightweight=没什么分量
  own: 有个小女孩卖过 | 一根只能用一次 | 得在盒子边上划 | 最简单的小人像它
灭火器:
  is: emergency red metal heavy common rules
  brings: 干粉, 消防, 喷, 保险销, 楼道, 演习, 过期, 罐, 压, 泡沫, 用, 干活, 师傅
  says: emergency=出事了靠它 | red=一般是红的 | metal=外壳是金属的 | heavy=拎着挺沉的 | common=到哪都见得到 | rules=用它得按步骤来
  own: 用之前先拔销 | 常年在墙角待命 | 要对准根部喷 | 但愿放到过期都不用
雨伞:
  is: daily rain protect handle openshut carry held common
  brings: 撑, 折叠, 遮阳, 丢, 油纸, 吹翻, 天堂, 许仙, 骨, 收, 带, 用, 家里
  says: daily=平时用得上 | rain=天不好就想起它 | protect=能替人挡着点 | handle=有个把儿能握 | openshut=能打开能收起 | carry=出门能带着 | held=拿在手里用 | common=一点都不稀奇
  own: 带了不下，不带就下 | 风大会翻过去 | 许仙靠借它认识老婆 | 据说屋里打长不高
扇子:
  is: daily summer cooling held air ancient lightweight common
  brings: 摇, 蒲, 折, 诸葛亮, 芭蕉, 题字, 广告, 奶奶, 风, 济公, 带, 用, 家里
  says: daily=平时用得上 | summer=夏天才用得上 | cooling=有它就凉快点 | held=拿在手里用 | air=能弄出点风 | ancient=古人就在用 | lightweight=没什么分量 | common=一点都不稀奇
  own: 诸葛亮不离手 | 纯手动的凉快 | 说相声的桌上摆一把 | 街上发的都印着广告
热水袋:
  is: daily warmth winter water hot comfy common home heat
  brings: 暖手, 被窝, 灌, 肚子, 橡胶, 捂, 充电, 烫伤, 姨妈, 暖脚, 带, 用, 家里
  says: daily=平时用得上 | warmth=有它就暖和 | winter=冬天才用得上 | water=里面灌得晃荡晃荡 | hot=摸着有点烫 | comfy=挨着挺舒服 | common=一点都不稀奇 | home=我家里就有 | heat=能暖上好一阵
  own: 肚子疼时捂一捂 | 提前塞进被窝 | 老式的一股橡胶味 | 塞子没拧紧就惨了
蚊香:
  is: daily summer disposable night protect ring common
  brings: 盘, 驱蚊, 烟, 掰, 灰, 螺旋, 电, 点, 眼, 熏, 带, 用, 家里
  says: daily=平时用得上 | summer=夏天才用得上 | disposable=用着用着就没了 | night=晚上用得多 | protect=有它少挨咬 | ring=样子是一圈圈的 | common=一点都不稀奇
  own: 两盘很难掰开 | 一圈一圈烧到天亮 | 早上地上剩一摊灰 | 漫画里晕了眼睛像它
花露水:
  is: daily summer liquid fragrant skin bottled common
  brings: 六神, 蚊子, 止痒, 喷, 清凉, 包, 痱子, 酒精, 玻璃瓶, 驱蚊, 带, 用, 家里
  says: daily=平时用得上 | summer=夏天才用得上 | liquid=能倒出来用 | fragrant=闻着香香的 | skin=是往身上抹的 | bottled=一般是瓶装的 | common=一点都不稀奇
  own: 是夏天的味道 | 被叮了就抹 | 绿玻璃瓶的最经典 | 抓破的地方一沾就疼
塑料袋:
  is: daily container plastic lightweight cheap disposable common handy
  brings: 购物, 垃圾, 污染, 拎, 搓开, 攒, 降解, 飘, 超市, 带, 用, 家里, 两毛
  says: daily=平时用得上 | container=是装东西用的 | plastic=埋土里很难烂 | lightweight=没什么分量 | cheap=基本不值钱 | disposable=常常用完就扔 | common=到哪都见得到 | handy=用着挺方便
  own: 结账时问你要不要 | 奶奶攒了一大堆 | 搓半天也搓不开口 | 风一吹就挂树上
纸箱:
  is: daily container paper square brown cheap common
  brings: 快递, 搬家, 猫, 废品, 胶带, 拆, 压扁, 卖钱, 瓦楞, 打包, 带, 用, 家里
  says: daily=平时用得上 | container=是装东西用的 | paper=沾了水就软 | square=形状方方正正 | brown=多半是土黄色 | cheap=基本不值钱 | common=到哪都见得到
  own: 猫见了就钻 | 攒多了能卖钱 | 双十一后门口堆一堆 | 电视里离职都抱一个
奶瓶:
  is: baby container lid held clear common
  brings: 奶嘴, 冲, 奶粉, 消毒, 刻度, 喂, 温度, 半夜, 吸, 摇, 带, 用, 家里
  says: baby=带娃少不了 | container=是装东西用的 | lid=上面有个盖 | held=拿在手里用 | clear=多半是透明的 | common=一点都不稀奇
  own: 用前滴手背试温度 | 人生第一个杯子 | 天天得煮着消毒 | 半夜也得起来摇它
尿不湿:
  is: baby disposable soft white store modern
  brings: 纸尿裤, 换, 吸水, 屁股, 花王, 漏, 囤, 码, 夜用, 拉拉裤, 带, 用, 家里
  says: baby=带娃必须得备着 | disposable=用完就扔了 | soft=摸着软软的 | white=一般是白的 | store=超市能买到 | modern=古人可没用过
  own: 一天要换好几片 | 小时候穿，长大戒了 | 换下来沉甸甸的 | 宇航员也得穿
抽屉:
  is: home container openshut wood square handle common
  brings: 拉, 杂物, 锁, 桌子, 时光机, 翻, 塞, 卡住, 隔层, 柜, 家里, 用, 放
  says: home=家家都有这个 | container=是装东西用的 | openshut=经常开开关关 | wood=很多是木头的 | square=形状方方正正 | handle=外面有个把手 | common=一点都不稀奇
  own: 什么杂物都往里塞 | 大雄的时光机在里面 | 塞太满就拉不动 | 日记常锁在里面
门铃:
  is: home sound buttons wall electric small common
  brings: 叮咚, 按, 客人, 快递, 可视, 恶作剧, 响, 开门, 猫眼, 电池, 家里, 用, 放
  says: home=很多人家都有 | sound=会发出声音 | buttons=按一下就行 | wall=一般装在墙上 | electric=没电用不了 | small=个头小小的 | common=一点都不稀奇
  own: 小时候按了就跑 | 一响狗先叫 | 叮咚一声就是来人了 | 现在有的带摄像头
日历:
  is: home time paper numbers wall info daily
  brings: 撕, 翻, 日期, 节气, 宜忌, 台, 挂, 圈, 农历, 一年, 家里, 用, 放
  says: home=我家里就有 | time=跟时间打交道 | paper=多半是纸的 | numbers=上面全是数字 | wall=可以挂在墙上 | info=看一眼能知道点事 | daily=平时用得上
  own: 过一天少一页 | 一年换一本 | 老式的写着宜和忌 | 年底银行爱送
挂钟:
  is: home time wall measure decor round daily
  brings: 滴答, 指针, 整点, 摆, 客厅, 电池, 报时, 慢, 送, 秒针, 家里, 用, 放
  says: home=我家里就有 | time=跟时间打交道 | wall=一般在墙上 | decor=也算个装饰 | round=多半是圆的 | daily=平时用得上
  own: 夜里滴答声特别响 | 不能拿来送人 | 换电池得踩凳子 | 考场黑板上方有一个
鱼缸:
  is: home glass water container clear decor fragile
  brings: 金鱼, 换水, 水草, 氧气泵, 造景, 风水, 过滤, 猫, 青苔, 养, 家里, 用, 放
  says: home=有的人家里有 | glass=多半是玻璃的 | water=里面得装水 | container=里面能放东西 | clear=看着是透明的 | decor=摆着图个好看 | fragile=一摔就完了
  own: 猫爱蹲在旁边看 | 得经常换水 | 里面常摆假山和草 | 氧气泵整天冒泡
花盆:
  is: home container ceramic decor common daily plastic
  brings: 土, 种, 阳台, 浇水, 孔, 掉下来, 绿植, 托盘, 多肉, 钥匙, 家里, 用, 放
  says: home=我家里就有 | container=里面能放东西 | ceramic=很多是陶的 | decor=摆着也好看 | common=一点都不稀奇 | daily=平时用得上 | plastic=便宜的是塑料的
  own: 底下有个洞 | 植物没了它还在 | 放窗台外怕砸着人 | 最后都拿来种葱了
烟灰缸:
  is: home container smelly desk men small daily
  brings: 烟头, 掐, 弹, 茶几, 玻璃, 凶器, 倒, 缺口, 抽烟, 水晶, 家里, 用, 放
  says: home=有的人家里有 | container=是装东西用的 | smelly=味儿不太好闻 | desk=常放在桌上 | men=男的用得多 | small=个头不算大 | daily=有人天天用
  own: 边上有几个小缺口 | 侦探剧里常当凶器 | 没有就拿易拉罐顶 | 里面插满了屁股
保险箱:
  is: password metal heavy protect container money openshut
  brings: 锁, 金条, 贵重, 撬, 转盘, 银行, 防盗, 房产证, 藏, 小偷, 家里, 用, 放
  says: password=得输密码才行 | metal=是金属做的 | heavy=一个人搬不动 | protect=有它才安心 | container=是装东西用的 | money=有钱人更用得上 | openshut=有个门能开关
  own: 值钱的都往里放 | 等于告诉小偷在这儿 | 电影里贴着耳朵开 | 常藏在一幅画后面
烧水壶:
  is: home heat water electric kitchen lid handle daily
  brings: 开水, 水垢, 跳, 咕嘟, 泡茶, 酒店, 烫, 沸腾, 蒸汽, 不锈钢, 家里, 用, 放
  says: home=家家都有这个 | heat=用的时候很烫 | water=得先灌满再用 | electric=现在多半插电 | kitchen=常放在厨房 | lid=上面有个盖 | handle=有个把儿能握 | daily=过日子少不了
  own: 哪个不开提哪个 | 酒店里的不敢用 | 用久了底下结白垢 | 老式的好了会尖叫
蒸笼:
  is: home cooking round kitchen lid traditional daily
  brings: 包子, 竹, 一屉, 热气, 叠, 馒头, 早茶, 夏天, 纱布, 闷, 家里, 用, 放
  says: home=我家里就有 | cooking=做吃的用得上 | round=一般是圆的 | kitchen=一般放在厨房 | lid=上面有个盖 | traditional=老一辈传下来的 | daily=平时用得上
  own: 能一层层往上摞 | 夏天的城市像它 | 一掀开全是白气 | 包子铺门口少不了
漏勺:
  is: home cooking kitchen handle metal held long daily
  brings: 捞, 火锅, 饺子, 孔, 沥水, 笊篱, 丸子, 秘密, 滤, 油, 家里, 用, 放
  says: home=我家里就有 | cooking=做饭用得上 | kitchen=一般放在厨房 | handle=有个把儿能握 | metal=多半是不锈钢的 | held=拿在手里用 | long=柄还挺长的 | daily=平时用得上
  own: 浑身是洞 | 藏不住话的人像它 | 捞饺子全靠它 | 想喝汤用它白搭
苍蝇拍:
  is: home summer plastic handle held cheap lightweight daily
  brings: 打, 网格, 蚊子, 啪, 电, 挥, 虫, 赶, 瞄准, 落, 家里, 用, 放
  says: home=我家里就有 | summer=夏天用得多 | plastic=多半是塑料的 | handle=有个把儿能握 | held=拿在手里用 | cheap=几块钱就够 | lightweight=没什么分量 | daily=平时用得上
  own: 一拿起它目标就消失 | 头上全是小格 | 讲究快准狠 | 得手后墙上留个印
鸡毛掸子:
  is: home clean long held retro childhood lightweight daily
  brings: 灰, 挨打, 妈妈, 扫, 家法, 柜顶, 羽, 竹竿, 屁股, 拂, 家里, 用, 放
  says: home=有的人家里有 | clean=搞卫生用得上 | long=长长的一根 | held=拿在手里用 | retro=挺有年代感 | childhood=小时候常见 | lightweight=没什么分量 | daily=平时用得上
  own: 倒着拿就是家法 | 本职是除灰 | 常插在大花瓶里 | 一头蓬蓬的像尾巴
搓衣板:
  is: clean wood retro hard water daily
  brings: 跪, 洗衣服, 棱, 罚, 盆, 肥皂, 河边, 身材, 榴莲, 家里, 用, 放, 老公
  says: clean=能把东西弄干净 | wood=很多是木头的 | retro=挺有年代感 | hard=摸着硬邦邦的 | water=得有水才能用 | daily=以前家家都用
  own: 如今主要用来跪 | 一道一道的棱 | 斜着架在大盆里 | 也形容路太颠
熨斗:
  is: home heat electric handle held appliance daily
  brings: 烫, 褶皱, 蒸汽, 衬衫, 平整, 糊, 挂烫, 裤线, 喷水, 板, 家里, 用, 放
  says: home=我家里就有 | heat=用的时候很烫 | electric=得插电才行 | handle=有个把儿能握 | held=拿在手里用 | appliance=算是个小家电 | daily=平时用得上
  own: 专治各种皱 | 停久了会留个糊印 | 样子像条小船 | 衬衫西裤最需要它
洗碗机:
  is: home appliance clean electric water handy
  brings: 解放双手, 餐具, 嵌入, 烘干, 消毒, 懒人, 省水, 摆, 凝珠, 家庭矛盾, 家里, 用, 放
  says: home=有的人家里有 | appliance=算是一件家电 | clean=能把东西弄干净 | electric=得插电才行 | water=得有水才能用 | handy=有它省不少事
  own: 饭后不用再猜拳 | 长辈总说不如手快 | 盘子得一个个码好 | 还得给它加专用盐
床垫:
  is: home bedroom square sleep soft
  brings: 弹簧, 乳胶, 席梦思, 软硬
  says: home=家家都有这个 | bedroom=卧室里肯定有 | square=一般是长方形 | sleep=睡觉用得上 | soft=按下去软软的
  own: 里面常藏着弹簧 | 小孩爱在上面蹦
扫帚:
  is: daily handle long floor tool clean home
  brings: 簸箕, 扫地, 值日, 女巫, 灰尘
  says: daily=过日子少不了 | handle=有根杆能握 | long=整个挺长的 | floor=主要对付地面 | tool=干活用得上 | clean=搞卫生用得上 | home=家家都有这个
  own: 哈利波特骑着它比赛 | 大号的是竹枝扎的
簸箕:
  is: daily handle floor tool clean home
  brings: 装垃圾, 灰尘, 搭档, 铲
  says: daily=过日子少不了 | handle=很多带个把儿 | floor=平时搁在地上 | tool=干活用得上 | clean=搞卫生用得上 | home=家家都有这个
  own: 总剩一道灰进不去 | 有种指纹也叫这名
水桶:
  is: daily container plastic home water
  brings: 提水, 把手, 腰, 短板
  says: daily=平时用得上 | container=是装东西用的 | plastic=很多是塑料的 | home=我家里就有 | water=装满了拎着会洒
  own: 能形容腰太粗 | 扁担两头各挂一个
纸巾:
  is: daily disposable soft clean
  brings: 擦嘴, 抽, 一包, 擦眼泪
  says: daily=过日子少不了 | disposable=用完就扔了 | soft=摸着软软的 | clean=能把东西擦干净
  own: 有人哭了就递一张 | 感冒时一天用一包
香皂:
  is: daily foam clean home
  brings: 洗手, 滑, 泡沫, 舒肤佳
  says: daily=平时用得上 | foam=一搓就起泡 | clean=用完干干净净 | home=家里常备着
  own: 用到最后剩一薄片 | 有人放衣柜里熏衣服
护发素:
  is: daily bathroom bottled fragrant hair
  brings: 顺滑, 发梢, 冲掉, 打结
  says: daily=平时用得上 | bathroom=一般放在卫生间 | bottled=一般是瓶装的 | fragrant=闻着香香的 | hair=是往头上用的
  own: 怎么搓都不起泡 | 用完一梳到底
洗衣粉:
  is: daily foam clean
  brings: 粉末, 一勺, 泡沫, 去污
  says: daily=平时用得上 | foam=一搓就起泡 | clean=能把东西弄干净
  own: 受了潮会结块 | 白里掺着小蓝粒
水果刀:
  is: daily cut metal held
  brings: 削皮, 小巧, 折叠, 切
  says: daily=平时用得上 | cut=切东西靠它 | metal=多半是金属的 | held=拿在手里用
  own: 削皮常用到它 | 个头小也上不了飞机
暖水瓶:
  is: daily water lid
  brings: 内胆, 打水, 木塞, 宿舍
  says: daily=以前家家都用 | water=得先灌满再用 | lid=上面有个盖
  own: 内胆一摔就炸 | 宿舍楼下摆一排
电磁炉:
  is: appliance heat kitchen buttons electric home modern
  brings: 火锅, 没有明火, 平板, 加热
  says: appliance=苏宁里能买一台 | heat=能把东西弄热 | kitchen=一般放在厨房 | buttons=按几下就行 | electric=得接上插座 | home=我家里就有 | modern=古人可没用过
  own: 在家涮火锅就搬它 | 没明火，还挑锅
锄头:
  is: tool handle metal rural long
  brings: 种地, 除草, 农民, 刨, 日当午
  says: tool=干活用得上 | handle=有根杆能握 | metal=主要靠那块铁 | rural=农村家家都有 | long=整个挺长的
  own: 挥得好就能挖墙脚 | 扛在肩上去下地
镰刀:
  is: tool cut metal handle danger durable
  brings: 割麦, 弯, 收割, 死神
  says: tool=干活用得上 | cut=刃口挺锋利 | metal=主要是铁做的 | handle=有个把儿能握 | danger=用不好会伤着 | durable=能用好多年
  own: 死神扛着把大的 | 弯得像个月牙
螺丝:
  is: repair metal common
  brings: 拧, 螺纹, 进厂, 固定
  says: repair=修东西用得上 | metal=是金属做的 | common=到哪都见得到
  own: 装完总会多出一颗 | 进厂就说去打它
磁铁:
  is: hard small black
  brings: 吸, 南北极, 冰箱贴, 相斥
  says: hard=摸着硬邦邦的 | small=一般个头不大 | black=多半黑乎乎的
  own: 同性相斥异性相吸 | 旧喇叭里能拆出来
沙漏:
  is: time glass
  brings: 倒过来, 计时, 流逝, 细腰
  says: time=跟时间打交道 | glass=多半是玻璃的
  own: 两头粗中间细 | 倒过来就重新开始
