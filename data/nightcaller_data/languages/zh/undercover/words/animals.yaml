猫:
  is: animal pet furry cute climb call tail mammal legs4
  brings: 喵, 鱼, 老鼠, 撸, 铲屎官, 九条命, 胡须, 高冷, 爪, 橘, 动物, 毛, 跑
  says: animal=是个活物 | pet=好多人家里养 | furry=摸着毛茸茸的 | cute=怎么看都可爱 | climb=老爱往高处爬 | call=叫声一听就知道 | tail=尾巴甩来甩去 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 据说有九条命 | 爱把东西推下桌 | 见了纸箱就往里钻 | 舒服了会打呼噜
狗:
  is: animal pet furry call zodiac tail bites mammal legs4
  brings: 汪, 骨头, 忠诚, 遛, 看门, 单身, 摇尾巴, 拆家, 鼻子, 朋友, 动物, 毛, 跑
  says: animal=是个活物 | pet=好多人家里养 | furry=摸着毛茸茸的 | call=叫起来很好认 | zodiac=有人属这个 | tail=看尾巴就知道心情 | bites=急了会咬人 | mammal=小时候吃奶 | legs4=四条腿跑得欢
  own: 每天得带出去遛 | 单身的人这样自称 | 鼻子灵得能破案 | 你一回家它就扑上来
兔子:
  is: animal furry cute jump zodiac grazer pet mammal legs4
  brings: 耳朵, 胡萝卜, 红眼, 月亮, 乌龟, 三瓣嘴, 窝边草, 短尾巴, 嫦娥, 白, 动物, 毛, 跑
  says: animal=是种小动物 | furry=摸着毛茸茸的 | cute=长得特别可爱 | jump=一蹦一蹦的 | zodiac=有人属这个 | grazer=平时吃素 | pet=有人养在家里 | mammal=小时候吃奶 | legs4=有四条腿
  own: 耳朵特别长 | 赛跑输过一回 | 月亮上住着一只 | 不吃窝边草
仓鼠:
  is: animal pet furry cute small mammal legs4
  brings: 跑轮, 腮帮子, 囤, 瓜子, 笼子, 木屑, 越狱, 金丝熊, 啃, 颊囊, 动物, 毛, 跑
  says: animal=是种小动物 | pet=不少人养在家里 | furry=毛茸茸一小团 | cute=看着特别萌 | small=一只手就能托住 | mammal=生下来吃奶 | legs4=四条小短腿
  own: 腮帮子能塞很多 | 半夜爱跑轮子 | 窝里得铺木屑 | 越狱是把好手
老鼠:
  is: animal zodiac grey tail annoying night small mammal legs4
  brings: 偷, 猫, 洞, 耗子, 过街, 大米, 杰瑞, 吱, 下水道, 油, 动物, 毛, 跑
  says: animal=是个活物 | zodiac=生肖里有它 | grey=灰不溜秋的 | tail=拖着条尾巴 | annoying=没几个人待见 | night=晚上才出来 | small=个头不大 | mammal=生下来吃奶 | legs4=四条腿跑得快
  own: 过街人人喊打 | 天生会打洞 | 儿歌里上灯台偷油 | 一粒屎坏一锅汤
松鼠:
  is: animal forest climb tail furry cute mammal legs4
  brings: 坚果, 大尾巴, 树, 囤, 三只, 松果, 过冬, 桂鱼, 树洞, 跳, 动物, 毛, 跑
  says: animal=是种小动物 | forest=树林里能碰到 | climb=爬高特别利索 | tail=尾巴挺显眼 | furry=看着毛茸茸的 | cute=样子很可爱 | mammal=小时候吃奶 | legs4=有四只小爪子
  own: 尾巴又大又蓬 | 藏了吃的自己会忘 | 两手捧着坚果啃 | 有个零食牌子凑了三只
刺猬:
  is: animal pointed small wild cute night mammal legs4
  brings: 刺, 缩, 球, 扎, 果子, 索尼克, 冬眠, 白仙, 背, 抱, 动物, 毛, 跑
  says: animal=是种小动物 | pointed=小心被扎到 | small=个头不大 | wild=野外能碰到 | cute=小脸挺可爱 | night=晚上才出来 | mammal=小时候吃奶 | legs4=四条小短腿
  own: 害怕就缩成球 | 想抱也没法抱 | 画里总背着果子 | 肚皮其实是软的
猪:
  is: animal farm zodiac call tail idiom mammal legs4
  brings: 胖, 懒, 八戒, 佩奇, 哼, 圈, 鼻子, 肉, 笨, 拱, 动物, 毛, 跑
  says: animal=是种动物 | farm=有人专门养 | zodiac=有人属这个 | call=叫声很好学 | tail=后面有条小尾巴 | idiom=好多俗话提到它 | mammal=小时候吃奶 | legs4=有四条腿
  own: 吃了睡睡了吃 | 浑身都是宝 | 据说爱拱白菜 | 坑人的队友被叫这个
牛:
  is: animal farm zodiac horns grazer strong rural mammal legs4
  brings: 耕地, 哞, 奶, 吹, 弹琴, 勤劳, 黄, 股市, 反刍, 斗, 动物, 毛, 跑
  says: animal=是种动物 | farm=有人专门养 | zodiac=有人属这个 | horns=头上长着角 | grazer=平时吃草 | strong=力气特别大 | rural=村里常能见到 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 对它弹琴没用 | 夸人厉害会说 | 一共有四个胃 | 鼻子上常穿个环
羊:
  is: animal farm zodiac horns grazer gentle herd mammal legs4
  brings: 咩, 毛, 数, 狼, 薅, 草原, 替罪, 膻, 补牢, 绵, 动物, 跑
  says: animal=是种动物 | farm=有人专门养 | zodiac=有人属这个 | horns=不少头上有角 | grazer=整天低头吃草 | gentle=性子很温顺 | herd=一来就是一群 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 睡不着就数它 | 总被人薅 | 丢了再补圈也不晚 | 老被拉去替罪
马:
  is: animal ridden fast zodiac grazer grassland tail mammal legs4
  brings: 骑, 蹄, 鞍, 伯乐, 鬃, 拍屁, 赛, 缰绳, 站着睡, 动物, 毛, 跑, 千里
  says: animal=是种动物 | ridden=人可以骑上去 | fast=跑起来飞快 | zodiac=有人属这个 | grazer=平时吃草 | grassland=草原上很多 | tail=尾巴甩来甩去 | mammal=小时候吃奶 | legs4=四条腿挺有劲
  own: 能站着睡觉 | 得遇上伯乐 | 脚底要钉铁掌 | 老了也认得路
驴:
  is: animal rural grazer call ridden idiom tail mammal legs4
  brings: 拉磨, 倔, 阿胶, 火烧, 阿凡提, 长耳朵, 打滚, 黔, 踢, 蠢, 动物, 毛, 跑
  says: animal=是种动物 | rural=以前村里常见 | grazer=喂点草就行 | call=叫声很好认 | ridden=可以骑着走 | idiom=好多俗话损它 | tail=后面甩着条尾巴 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 脾气特别倔 | 蒙上眼转圈干活 | 阿凡提的老搭档 | 河北人拿它夹火烧
骆驼:
  is: animal big grazer cargo gentle mammal legs4 ridden
  brings: 沙漠, 峰, 耐渴, 祥子, 稻草, 丝绸之路, 铃, 睫毛, 敦煌, 瘦死, 动物, 毛, 跑
  says: animal=是种动物 | big=个头挺大 | grazer=是吃素的 | cargo=能帮人运东西 | gentle=性子挺温顺 | mammal=小时候吃奶 | legs4=四条大长腿 | ridden=人能骑上去
  own: 很多天不喝水也行 | 怕最后一根稻草 | 瘦死了也比马大 | 老舍给祥子起的外号
羊驼:
  is: animal furry cute grazer zoo funny mammal legs4
  brings: 吐口水, 神兽, 南美, 脖子, 卷毛, 发型, 呆, 秘鲁, 龅牙, 动物, 毛, 跑, 草泥马
  says: animal=是种动物 | furry=一身毛特别厚 | cute=长得呆萌 | grazer=平时吃草 | zoo=动物园里能见到 | funny=看脸就想笑 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 不高兴就吐口水 | 曾被封为神兽 | 发型总是很时髦 | 老家在南美高原
老虎:
  is: animal predator fierce patterned zodiac zoo forest mammal legs4
  brings: 王, 武松, 东北, 条纹, 百兽, 屁股, 母, 纸, 猫科, 吼, 动物, 毛, 跑
  says: animal=是种动物 | predator=顿顿要吃肉 | fierce=特别不好惹 | patterned=身上有花纹 | zodiac=有人属这个 | zoo=动物园里能见到 | forest=住在山林里 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 脑门上有个字 | 它的屁股摸不得 | 被武松揍过 | 一座山容不下两只
狮子:
  is: animal predator fierce grassland zoo yellow tail mammal legs4
  brings: 鬃毛, 辛巴, 非洲, 王, 星座, 河东, 吼, 舞, 石, 大开口, 动物, 毛, 跑
  says: animal=是种动物 | predator=顿顿要吃肉 | fierce=特别不好惹 | grassland=住在大草原上 | zoo=动物园里能见到 | yellow=一身土黄色 | tail=后面甩着条尾巴 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 公的有一圈长毛 | 也是一个星座 | 石头做的常守大门 | 要价太高就说它开口
豹子:
  is: animal predator fast patterned fierce wild climb mammal legs4
  brings: 斑点, 速度, 猎, 纹, 林冲, 非洲, 胆, 猫科, 雪, 动物, 毛, 跑, 金钱
  says: animal=是种动物 | predator=全靠捕猎吃饭 | fast=跑起来飞快 | patterned=身上有花纹 | fierce=可不好惹 | wild=生活在野外 | climb=上树很在行 | mammal=小时候吃奶 | legs4=四条腿很有劲
  own: 花纹常印在衣服上 | 短跑高手 | 胆大的人像吃了它的胆 | 林冲的外号里有它
狼:
  is: animal predator herd fierce call wild grey mammal legs4
  brings: 嚎, 月亮, 羊, 小红帽, 来了, 色, 白眼, 孤, 灰太, 绿眼, 动物, 毛, 跑
  says: animal=是种动物 | predator=是吃肉的 | herd=总是成群行动 | fierce=凶得很 | call=叫声很好认 | wild=生活在野外 | grey=多半灰扑扑的 | mammal=小时候吃奶 | legs4=四条腿跑得快
  own: 爱对着月亮叫 | 总惦记着羊 | 假扮过外婆 | 夜里眼睛冒绿光
狐狸:
  is: animal clever tail furry wild fairytale predator mammal legs4
  brings: 狡猾, 精, 妲己, 九尾, 尼克, 媚, 假虎威, 骚, 动物, 毛, 跑, 葡萄, 乌鸦
  says: animal=是种动物 | clever=脑子特别好使 | tail=尾巴挺显眼 | furry=一身毛很漂亮 | wild=野外能碰到 | fairytale=童话里常出场 | predator=会抓小动物吃 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 出了名的狡猾 | 故事里常修炼成精 | 吃不到葡萄说酸 | 骗走过乌鸦的肉
熊:
  is: animal big strong furry forest fierce zoo mammal legs4
  brings: 冬眠, 蜂蜜, 掌, 装死, 光头强, 孩子, 棕, 黑, 泰迪, 股市, 动物, 毛, 跑
  says: animal=是种动物 | big=块头特别大 | strong=力气大得吓人 | furry=一身厚毛 | forest=住在林子里 | fierce=可别去惹它 | zoo=动物园里能见到 | mammal=小时候吃奶 | legs4=平时四条腿走
  own: 冬天要睡大觉 | 据说遇到了要装死 | 爱偷蜂蜜吃 | 淘气孩子被冠上它的名
北极熊:
  is: animal white big predator swim ice furry mammal legs4
  brings: 冰川, 海豹, 变暖, 浮冰, 冷, 拔毛, 极地, 捕猎, 动物, 毛, 跑, 企鹅, 黑皮肤
  says: animal=是种动物 | white=看着一身白 | big=块头特别大 | predator=是吃肉的 | swim=游泳很厉害 | ice=住的地方特别冷 | furry=一身厚毛 | mammal=小时候吃奶 | legs4=四条腿很粗壮
  own: 皮肤其实是黑的 | 家快化没了 | 这辈子见不着企鹅 | 守在洞口等海豹
熊猫:
  is: animal blackwhite cute chinese zoo climb famous mammal legs4
  brings: 国宝, 竹子, 四川, 黑眼圈, 花花, 功夫, 成都, 滚滚, 外交, 团子, 动物, 毛, 跑
  says: animal=是种动物 | blackwhite=身上有黑有白 | cute=长得憨憨的 | chinese=很有中国特色 | zoo=动物园里能见到 | climb=爬树挺在行 | famous=全世界都认识 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 像天天熬夜 | 被叫作国宝 | 拍不出彩色照片 | 好多人为它去成都
考拉:
  is: animal cute climb grey slow furry zoo mammal
  brings: 澳洲, 桉树, 睡, 抱, 树袋, 懒, 大鼻子, 育儿袋, 海购, 叶子, 动物, 毛, 跑
  says: animal=是种动物 | cute=长得憨憨的 | climb=整天待在高处 | grey=一身灰灰的 | slow=动作慢吞吞 | furry=看着毛茸茸的 | zoo=有的动物园能见到 | mammal=小时候吃奶
  own: 一天睡二十个小时 | 总抱着树 | 只吃一类叶子 | 老家在澳洲
树懒:
  is: animal slow climb furry funny mammal
  brings: 闪电, 疯狂动物城, 慢, 倒挂, 南美, 微笑, 长爪, 苔藓, 车管所, 睡, 动物, 毛, 跑
  says: animal=是种动物 | slow=一点都不着急 | climb=整天待在高处 | furry=一身乱毛 | funny=看着就想笑 | mammal=小时候吃奶
  own: 干什么都像慢放 | 电影里叫闪电 | 身上能长出绿藻 | 一周才下地方便一次
猴子:
  is: animal climb clever zodiac tail zoo furry mammal
  brings: 香蕉, 孙悟空, 桃, 红屁股, 峨眉山, 捞月, 耍, 调皮, 抓虱子, 花果山, 动物, 毛, 跑
  says: animal=是种动物 | climb=爬高特别利索 | clever=机灵得很 | zodiac=有人属这个 | tail=后面有条尾巴 | zoo=动物园里少不了 | furry=浑身都是毛 | mammal=小时候吃奶
  own: 屁股是红的 | 景区里会抢东西 | 一起捞过月亮 | 山里没老虎它称王
猩猩:
  is: animal clever strong zoo furry forest climb mammal
  brings: 金刚, 捶胸, 灵长, 香蕉, 近亲, 崛起, 猿, 黑, 泰山, 手臂, 动物, 毛, 跑
  says: animal=是种动物 | clever=脑子很好使 | strong=力气特别大 | zoo=动物园里能见到 | furry=浑身都是毛 | forest=住在林子里 | climb=会爬树 | mammal=小时候吃奶
  own: 激动了会捶胸口 | 算人类的近亲 | 胳膊比腿还长 | 电影里爬过帝国大厦
大象:
  is: animal big heavy grey grazer zoo strong mammal legs4
  brings: 鼻子, 牙, 耳朵, 泰国, 冰箱, 曹冲, 盲人, 喷水, 云南, 蚂蚁, 动物, 毛, 跑
  says: animal=是种动物 | big=块头真不小 | heavy=得按吨来算 | grey=一身灰扑扑的 | grazer=是吃素的 | zoo=动物园里能见到 | strong=力气惊人 | mammal=小时候吃奶 | legs4=四条腿很粗
  own: 装进冰箱分三步 | 鼻子比手还灵 | 曹冲给它称过体重 | 耳朵像两把扇子
长颈鹿:
  is: animal tall patterned grazer grassland zoo mammal legs4
  brings: 脖子, 非洲, 树叶, 斑点, 最高, 舌头, 腿, 睫毛, 麒麟, 劈叉, 动物, 毛, 跑
  says: animal=是种动物 | tall=个子特别高 | patterned=身上有花纹 | grazer=是吃素的 | grassland=住在大草原上 | zoo=动物园里能见到 | mammal=小时候吃奶 | legs4=四条腿很细
  own: 喝水得劈叉 | 专吃高处的叶子 | 围巾得织好几米 | 舌头是紫黑色的
斑马:
  is: animal blackwhite patterned grassland grazer herd zoo mammal legs4
  brings: 条纹, 非洲, 人行道, 线, 迁徙, 条形码, 狮子, 过马路, 宋冬野, 踢, 动物, 毛, 跑
  says: animal=是种动物 | blackwhite=身上有黑有白 | patterned=花纹很好认 | grassland=住在大草原上 | grazer=平时吃草 | herd=总是成群结队 | zoo=动物园里能见到 | mammal=小时候吃奶 | legs4=四条腿跑得快
  own: 过街时会想到 | 像穿了条形码 | 看着能骑其实驯不服 | 纪录片里总被狮子追
梅花鹿:
  is: animal horns patterned grazer gentle forest zoo mammal legs4
  brings: 茸, 斑点, 奈良, 东北, 小, 乱撞, 仙贝, 九色, 鞠躬, 斑比, 动物, 毛, 跑
  says: animal=是种动物 | horns=公的头上有角 | patterned=身上有图案 | grazer=是吃素的 | gentle=性子挺温顺 | forest=住在林子里 | zoo=动物园里能见到 | mammal=小时候吃奶 | legs4=四条腿细细的
  own: 身上有白点 | 角是名贵药材 | 奈良的会鞠躬要饼干 | 东北养得特别多
河马:
  is: animal big heavy zoo grazer fierce mammal legs4
  brings: 大嘴, 非洲, 泡水, 胖, 獠牙, 哈欠, 泥, 小耳朵, 甩粪, 动物, 毛, 跑, 西瓜
  says: animal=是种动物 | big=块头特别大 | heavy=得按吨来算 | zoo=动物园里能见到 | grazer=主要吃草 | fierce=发起火来很凶 | mammal=小时候吃奶 | legs4=四条腿又粗又短
  own: 一口一个西瓜 | 整天泡在水里 | 打个哈欠嘴大得吓人 | 边拉边甩尾巴
犀牛:
  is: animal big heavy horns grey grazer zoo mammal legs4
  brings: 角, 皮厚, 非洲, 盗猎, 濒危, 灵犀, 冲撞, 鸟, 近视, 铠甲, 动物, 毛, 跑
  says: animal=是种动物 | big=块头特别大 | heavy=得按吨来算 | horns=长着角 | grey=一身灰扑扑的 | grazer=是吃素的 | zoo=动物园里能见到 | mammal=小时候吃奶 | legs4=四条腿很粗
  own: 角长在鼻子上 | 皮厚得像铠甲 | 眼神差还爱横冲直撞 | 背上常站着小鸟
袋鼠:
  is: animal jump tail grazer zoo strong mammal
  brings: 澳洲, 口袋, 拳击, 肌肉, 宝宝, 蹦, 育儿, 后腿, 肚子, 动物, 毛, 跑, 美团
  says: animal=是种动物 | jump=特别能蹦 | tail=尾巴很有劲 | grazer=平时吃草 | zoo=动物园里能见到 | strong=一身腱子肉 | mammal=小时候吃奶
  own: 随身带着娃 | 打架像拳击手 | 在澳洲比人还多 | 给外卖平台当代言
蝙蝠:
  is: animal fly wings night black scary herd mammal
  brings: 倒挂, 超声波, 山洞, 侠, 病毒, 福, 雷达, 夜行, 回声, 动物, 毛, 跑, 吸血
  says: animal=是种动物 | fly=能在天上飞 | wings=长着翅膀 | night=天黑才出来 | black=黑乎乎的 | scary=看着有点瘆人 | herd=一出来就是一群 | mammal=小时候吃奶
  own: 倒挂着睡觉 | 靠回声认路 | 总和吸血鬼一起出场 | 有个富豪大侠扮成它
鸡:
  is: animal farm zodiac call rural common bird wings eggs
  brings: 打鸣, 下蛋, 冠, 咯咯, 米, 黄鼠狼, 炖, 窝, 公, 母, 飞, 羽毛, 嘴
  says: animal=是种动物 | farm=有人专门养 | zodiac=有人属这个 | call=叫声很好认 | rural=村里到处都是 | common=太常见了 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 天一亮就叫 | 黄鼠狼给它拜年 | 杀它是给猴看的 | 头上顶着红冠子
鸭子:
  is: animal farm swim call rural herd bird wings eggs
  brings: 嘎嘎, 扁嘴, 烤, 蹼, 丑小, 嘴硬, 摇摆, 唐老, 旱, 南京, 飞, 羽毛, 嘴
  says: animal=是种动物 | farm=有人专门养 | swim=天生会游泳 | call=叫声很好认 | rural=村里常见 | herd=总是一群一群的 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 走路一摇一摆 | 煮熟了还能飞 | 没有一只能走出南京 | 春江水暖它先知道
鹅:
  is: animal farm swim white bites rural bird wings eggs
  brings: 铁锅炖, 骆宾王, 村霸, 脖子, 曲项, 追人, 肝, 腾讯, 烧, 红掌, 飞, 羽毛, 嘴
  says: animal=是种动物 | farm=有人专门养 | swim=天生会游泳 | white=多半一身白 | bites=会追着人咬 | rural=村里常见 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 号称村里一霸 | 小时候背过它的诗 | 东北人拿铁锅炖它 | 脑门上鼓个包
天鹅:
  is: animal white elegant swim fly pretty bird wings eggs
  brings: 芭蕾, 湖, 癞蛤蟆, 丑小鸭, 颈, 黑, 比心, 候鸟, 高贵, 伴侣, 飞, 羽毛, 嘴
  says: animal=是种动物 | white=多半一身白 | elegant=特别有气质 | swim=常在水上游 | fly=能飞很远 | pretty=长得真好看 | bird=身上长羽毛 | wings=翅膀挺大 | eggs=是从蛋里孵的
  own: 癞蛤蟆惦记它 | 小时候被嫌丑 | 两只凑一起像颗爱心 | 有出芭蕾专演它
孔雀:
  is: animal pretty tail colourful zoo elegant bird wings eggs
  brings: 开屏, 杨丽萍, 云南, 东南飞, 求偶, 骄傲, 蓝绿, 傣族, 翎, 舞, 飞, 羽毛, 嘴
  says: animal=是种动物 | pretty=颜值特别高 | tail=尾巴很显眼 | colourful=颜色特别艳 | zoo=动物园里常见 | elegant=走路很有气质 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 公的比母的好看 | 游客都等它那一下 | 杨丽萍学它最像 | 诗里说它往东南飞
鹦鹉:
  is: animal pet colourful fly clever call bird wings eggs
  brings: 学舌, 说话, 虎皮, 模仿, 笼, 海盗, 你好, 玄凤, 弯嘴, 复读, 飞, 羽毛, 嘴
  says: animal=是种动物 | pet=有人养在家里 | colourful=颜色很鲜艳 | fly=它会飞 | clever=脑子挺聪明 | call=整天叫个不停 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 会学人说话 | 常站在海盗肩上 | 嘴像个弯钩 | 当着它别讲秘密
鸽子:
  is: animal fly herd park call gentle bird wings eggs
  brings: 和平, 信, 放, 咕咕, 广场, 爽约, 汤, 哨, 白, 乳, 飞, 羽毛, 嘴
  says: animal=是种动物 | fly=能飞很远 | herd=总是一群一群的 | park=公园里常见 | call=叫声很好认 | gentle=脾气挺温和 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 爽约的人会放它 | 以前能送信 | 是和平的象征 | 魔术师最爱变它
麻雀:
  is: animal fly small brown common herd bird wings eggs
  brings: 叽叽喳喳, 五脏俱全, 电线杆, 谷子, 稻草人, 蹦, 凤凰, 四害, 屋檐, 家, 飞, 羽毛, 嘴
  says: animal=是种动物 | fly=扑棱一下就飞了 | small=个头很小 | brown=一身土褐色 | common=到处都能见到 | herd=总是一群一群的 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 虽小五脏俱全 | 爱站电线上 | 在地上蹦着走 | 稻草人主要防它
燕子:
  is: animal fly spring poetry tail bird wings eggs
  brings: 剪刀, 屋檐, 窝, 南飞, 花衣, 低飞, 筑巢, 还珠格格, 泥, 候鸟, 飞, 羽毛, 嘴
  says: animal=是种动物 | fly=飞得很灵巧 | spring=天暖和了就能见到 | poetry=古诗里常写 | tail=尾巴很好认 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 尾巴像剪刀 | 爱在屋檐下安家 | 儿歌说它穿花衣 | 贴着地面过就要下雨
乌鸦:
  is: animal fly black call clever idiom bird wings eggs
  brings: 喝水, 石子, 不吉利, 嘴, 天下, 狐狸, 呱, 坐飞机, 反哺, 晦气, 飞, 羽毛
  says: animal=是种动物 | fly=它会飞 | black=浑身黑乎乎 | call=叫声很好认 | clever=其实特别聪明 | idiom=好几句俗话提到它 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 会往瓶里扔石子 | 被当成不吉利 | 被狐狸骗走过肉 | 冷场时从头顶飘过
喜鹊:
  is: animal fly lucky call blackwhite tail bird wings eggs
  brings: 报喜, 桥, 七夕, 枝头, 牛郎, 喳喳, 登梅, 窝, 好事, 鸠, 飞, 羽毛, 嘴
  says: animal=是种动物 | fly=它会飞 | lucky=寓意特别好 | call=叫声挺响亮 | blackwhite=身上有黑有白 | tail=尾巴挺长 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 一叫就有好事 | 每年要去搭一次桥 | 画里常站在梅枝上 | 树顶的大窝多是它的
老鹰:
  is: animal fly predator fierce sky fast bird wings eggs
  brings: 小鸡, 爪, 盘旋, 眼睛, 俯冲, 翱翔, 猛禽, 熬, 悬崖, 兔子, 飞, 羽毛, 嘴
  says: animal=是种动物 | fly=飞得特别高 | predator=靠捕猎过日子 | fierce=看着就很凶 | sky=得抬头才看得见 | fast=冲起来飞快 | bird=身上长羽毛 | wings=翅膀很大 | eggs=是从蛋里孵的
  own: 眼神特别好 | 游戏里专捉小鸡 | 爪子像铁钩 | 不见兔子不撒它
猫头鹰:
  is: animal fly night predator forest wild bird wings eggs
  brings: 夜, 转头, 大眼, 哈利波特, 田鼠, 睁一只眼, 博士, 送信, 咕咕, 熬夜, 飞, 羽毛, 嘴
  says: animal=是种动物 | fly=飞起来没声 | night=晚上才精神 | predator=会抓小动物吃 | forest=住在林子里 | wild=野外才有 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 脖子能转大半圈 | 给魔法学校送信 | 睁一只眼闭一只眼 | 画里常戴博士帽
啄木鸟:
  is: animal fly forest wild textbook bird wings eggs
  brings: 医生, 树, 虫, 笃笃, 洞, 脑震荡, 敲, 尖嘴, 舌头, 益鸟, 飞, 羽毛, 嘴
  says: animal=是种动物 | fly=它会飞 | forest=住在林子里 | wild=野外才见得到 | textbook=小学课本里有 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 号称森林医生 | 不怕脑震荡 | 整天笃笃笃地敲 | 舌头长得能钩虫
企鹅:
  is: animal blackwhite swim cute herd ice bird wings eggs
  brings: 南极, qq, 腾讯, 摇摆, 燕尾服, 不会飞, 帝, 肚皮, 鱼, 胖, 飞, 羽毛, 嘴
  says: animal=是种动物 | blackwhite=身上有黑有白 | swim=游泳很厉害 | cute=长得憨憨的 | herd=总是一群一群的 | ice=让人想到冰天雪地 | bird=其实算鸟类 | wings=有一对小翅膀 | eggs=是从蛋里孵的
  own: 像穿着燕尾服 | 是某大厂的标志 | 走累了就用肚皮滑 | 爸爸把娃放脚背上
鸵鸟:
  is: animal big fast zoo grassland farm bird wings eggs
  brings: 埋头, 沙子, 不会飞, 逃避, 长腿, 非洲, 脖子, 心态, 跑, 飞, 羽毛, 嘴, 大蛋
  says: animal=是种动物 | big=个头挺大 | fast=跑起来飞快 | zoo=动物园里能见到 | grassland=老家在大草原 | farm=有人专门养殖 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的
  own: 被说爱逃避现实 | 蛋特别大 | 两条大长腿能踢伤人 | 眼睛比脑子还大
海鸥:
  is: animal fly sea white herd call bird wings eggs
  brings: 码头, 薯条, 轮船, 面包, 滇池, 抢, 沙滩, 手表, 盘旋, 飞, 羽毛, 嘴, 昆明
  says: animal=是种动物 | fly=飞得很稳 | sea=去沙滩常能见到 | white=多半是白的 | herd=一来就是一群 | call=叫起来挺吵 | bird=身上长羽毛 | wings=翅膀挺长 | eggs=是从蛋里孵的
  own: 想去码头整点薯条 | 爱跟着船 | 冬天爱去昆明 | 敢从游客手里抢面包
海豚:
  is: animal sea mammal clever cute aquatic swim
  brings: 音, 表演, 海洋馆, 超声波, 救人, 微笑, 顶球, 跃, 背鳍, 湾, 水, 游, 海
  says: animal=是种动物 | sea=住在大洋里 | mammal=小时候吃奶 | clever=特别聪明 | cute=长得很讨喜 | aquatic=生活在水里 | swim=游得特别快
  own: 高音以它命名 | 据说会救人 | 看着总像在微笑 | 表演时爱跳圈顶球
鲸鱼:
  is: animal sea mammal huge heavy tail aquatic swim
  brings: 喷水, 最大, 蓝, 落, 搁浅, 虎, 须, 深海, 捕, 歌声, 水, 游, 海
  says: animal=是种动物 | sea=住在大海里 | mammal=小时候吃奶 | huge=人在它跟前特渺小 | heavy=得按吨来算 | tail=尾巴特别有劲 | aquatic=生活在水里 | swim=能游很远
  own: 头顶会喷水 | 死后能养活一片海 | 匹诺曹进过它肚子 | 搁浅了会上新闻
鲨鱼:
  is: animal sea fish predator fierce scary aquatic swim
  brings: 牙, 血, 鳍, 翅, 电影, 咬, 冲浪, 宝宝, 裤, 水, 游, 海, 大白
  says: animal=是种动物 | sea=住在大海里 | fish=用鳃呼吸 | predator=是吃肉的 | fierce=特别不好惹 | scary=碰上了能吓死 | aquatic=生活在水里 | swim=游得特别快
  own: 闻到血就来 | 牙掉了还能长 | 水面露个三角就快跑 | 有首洗脑儿歌唱它全家
海豹:
  is: animal sea mammal cute predator zoo swim
  brings: 圆滚滚, 拍肚皮, 冰, 胡须, 北极, 胖, 趴, 海洋馆, 斑点, 水, 游, 海, 突击队
  says: animal=是种动物 | sea=离不开大洋 | mammal=小时候吃奶 | cute=圆滚滚的很萌 | predator=靠抓鱼吃 | zoo=有的动物园能见到 | swim=游泳很厉害
  own: 爱拍自己肚皮 | 有支突击队叫这名 | 上了岸只能一拱一拱 | 北极熊总惦记它
金鱼:
  is: animal fish pet small pretty red aquatic swim
  brings: 缸, 七秒, 泡泡, 大眼, 撑死, 捞, 尾巴, 观赏, 换水, 水草, 水, 游, 海
  says: animal=是种小动物 | fish=用鳃呼吸 | pet=不少人家里养 | small=个头不大 | pretty=养着就为好看 | red=红色的最常见 | aquatic=离了水不行 | swim=整天游来游去
  own: 据说记性很差 | 容易被喂撑 | 鼓着两只大眼泡 | 公园里用纸网捞它
锦鲤:
  is: animal fish lucky colourful park pretty aquatic swim
  brings: 转发, 好运, 池塘, 龙门, 许愿, 喂, 红白, 抽奖, 胖, 水, 游, 海, 杨超越
  says: animal=是种动物 | fish=用鳃呼吸 | lucky=寓意特别好 | colourful=颜色很鲜艳 | park=公园里常见 | pretty=养着就为好看 | aquatic=离了水不行 | swim=整天游来游去
  own: 考前会转发它 | 景区池子里胖得很 | 一撒食就挤成一团 | 中大奖的人被叫这个
章鱼:
  is: animal sea soft clever edible slippery aquatic swim
  brings: 八爪, 触手, 吸盘, 墨, 小丸子, 哥, 保罗, 变色, 腕, 三颗心, 水, 游, 海
  says: animal=是种动物 | sea=住在海里 | soft=浑身软软的 | clever=其实特别聪明 | edible=能做成吃的 | slippery=摸着滑溜溜 | aquatic=生活在水里 | swim=它会游泳
  own: 手多得数不过来 | 预测过世界杯 | 急了就喷墨 | 海绵宝宝的邻居
水母:
  is: animal sea clear soft pretty danger aquatic swim
  brings: 蜇, 伞, 发光, 飘, 海蜇, 毒, 触手, 海绵宝宝, 海洋馆, 没脑子, 水, 游, 海
  says: animal=是种动物 | sea=多半住在海里 | clear=身子半透明 | soft=浑身软软的 | pretty=看着特别梦幻 | danger=可别随便碰 | aquatic=上了岸就活不了 | swim=游得慢悠悠
  own: 像一把飘着的伞 | 没有脑子 | 海绵宝宝爱抓它 | 展馆里总给它打彩灯
海星:
  is: animal sea pretty slow crawl aquatic
  brings: 五角, 派大星, 沙滩, 再生, 赶海, 腕, 标本, 礁石, 还行, 吸, 水, 游, 海
  says: animal=其实是种动物 | sea=退潮后能捡到 | pretty=样子挺好看 | slow=半天不见动 | crawl=贴着底慢慢爬 | aquatic=生活在水里
  own: 一般有五个角 | 断了还能再长 | 动画里它住石头底下 | 晒干了常当摆件
海马:
  is: animal sea small curved tail fish aquatic swim
  brings: 爸爸, 育儿袋, 直立, 中药, 记忆, 体, 照相馆, 卷尾, 泡酒, 嘴, 水, 游, 海
  says: animal=是种动物 | sea=住在咸水里 | small=个头很小 | curved=身子弯弯的 | tail=尾巴很特别 | fish=其实算鱼类 | aquatic=离了水不行 | swim=游得很慢
  own: 由爸爸生孩子 | 竖着游 | 中药铺里有晒干的 | 脑子里有块地方像它
河豚:
  is: animal fish danger cute aquatic swim
  brings: 毒, 鼓, 生气, 刺, 气球, 拼死, 擦鞋, 鲜, 刺身, 胀, 水, 游, 海
  says: animal=是种动物 | fish=用鳃呼吸 | danger=弄不好会要命 | cute=样子挺萌 | aquatic=生活在水里 | swim=它会游泳
  own: 一生气就鼓起来 | 吃它得冒点险 | 得专门的师傅来做 | 苏东坡馋过它
螃蟹:
  is: animal shell crawl edible bites eggs aquatic
  brings: 横着走, 钳子, 八条腿, 夹, 第一个, 吐泡, 黄, 沙滩, 老板, 霸道, 水, 游, 海
  says: animal=是种动物 | shell=外面有层硬壳 | crawl=爬得还挺快 | edible=做熟了很好吃 | bites=小心被它弄伤手 | eggs=靠产卵繁殖 | aquatic=离不开水
  own: 走路不走直的 | 第一个吃它的是勇士 | 买的时候五花大绑 | 秋天的黄最满
虾:
  is: animal edible curved protein umami aquatic swim
  brings: 仁, 剥, 线, 白灼, 变红, 须, 滑, 齐白石, 弓, 小鱼, 水, 游, 海
  says: animal=是种小动物 | curved=身子弯弯的 | protein=蛋白质很高 | umami=味道特别鲜 | aquatic=生活在水里 | swim=它会游泳
  own: 熟了会变红 | 背上有根线要挑 | 有人帮你剥就是真爱 | 齐白石画得最好
乌龟:
  is: animal shell slow crawl pet swim legs4 eggs
  brings: 长寿, 缩头, 兔子, 赛跑, 王八, 千年, 忍者, 冬眠, 翻身, 壳, 动物, 爬, 野生
  says: animal=是种动物 | shell=身上有个壳 | slow=干啥都慢吞吞 | crawl=走路靠爬 | pet=有人养在家里 | swim=它会游泳 | legs4=四条小短腿 | eggs=是从蛋里孵的
  own: 养好了能送走主人 | 赛跑赢过一回 | 一害怕就缩头 | 翻过来半天起不来
蜗牛:
  is: animal shell slow crawl small rain eggs
  brings: 房子, 触角, 黏液, 黄鹂, 葡萄, 法国, 周杰伦, 盐, 螺旋, 痕迹, 动物, 爬, 野生
  says: animal=是种小动物 | shell=身上有个壳 | slow=半天挪一点 | crawl=走路靠爬 | small=个头很小 | rain=下完雨就出来 | eggs=靠产卵繁殖
  own: 走到哪都背着房 | 爬过留一道印 | 触角一碰就缩回去 | 法国人拿它做菜
蛇:
  is: animal long crawl bites scary zodiac predator eggs
  brings: 毒, 蜕皮, 信子, 白娘子, 冬眠, 七寸, 农夫, 没脚, 井绳, 缠, 动物, 爬, 野生
  says: animal=是种动物 | long=身子长长的 | crawl=贴着地爬 | bites=小心被它伤着 | scary=好多人特别怕 | zodiac=有人属这个 | predator=是吃肉的 | eggs=大多会下蛋
  own: 被咬一次怕十年 | 画它别添脚 | 隔一阵就蜕层皮 | 许仙娶了一条
鳄鱼:
  is: animal predator fierce swim bites tail legs4 eggs
  brings: 眼泪, 皮包, 大嘴, 沼泽, 翻滚, 牙, 扬子, 潜伏, 冷血, 木头, 动物, 爬, 野生
  says: animal=是种动物 | predator=是吃肉的 | fierce=特别不好惹 | swim=游泳很厉害 | bites=被咬上就完了 | tail=尾巴很有劲 | legs4=四条腿短短的 | eggs=是从蛋里孵的
  own: 眼泪不可信 | 趴着像截木头 | 皮做成包特别贵 | 据说有小鸟帮它剔牙
青蛙:
  is: animal jump green swim call summer legs4 eggs
  brings: 呱, 蝌蚪, 王子, 井底, 荷叶, 害虫, 温水, 舌头, 稻田, 旅行, 动物, 爬, 野生
  says: animal=是种小动物 | jump=特别能蹦 | green=多半绿绿的 | swim=游泳很在行 | call=叫声很好认 | summer=夏天最活跃 | legs4=有四条腿 | eggs=靠产卵繁殖
  own: 小时候到处找妈妈 | 亲一下变王子 | 坐在井里看天 | 最怕被温水煮
壁虎:
  is: animal climb tail small night legs4 eggs
  brings: 断尾, 蚊子, 墙, 吸盘, 借尾巴, 再生, 奥迪, 天花板, 守宫, 灯下, 动物, 爬, 野生
  says: animal=是种小动物 | climb=爬高特别厉害 | tail=后面有条尾巴 | small=个头不大 | night=晚上才出来 | legs4=有四只小脚 | eggs=是从蛋里孵的
  own: 遇险就丢尾巴 | 能趴在天花板上 | 守在灯边吃蚊子 | 好多车屁股上贴着它
变色龙:
  is: animal climb tail slow colourful legs4 eggs
  brings: 伪装, 舌头, 眼睛, 契诃夫, 蜥蜴, 环境, 隐身, 善变, 卷尾, 树枝, 动物, 爬, 野生
  says: animal=是种动物 | climb=常在树上爬 | tail=尾巴卷卷的 | slow=动作慢吞吞 | colourful=身上花花绿绿的 | legs4=有四条腿 | eggs=大多会下蛋
  own: 伪装高手 | 两只眼各看各的 | 舌头一弹就抓到虫 | 契诃夫拿它讽刺人
恐龙:
  is: big fierce tail kids scary famous eggs
  brings: 灭绝, 化石, 侏罗纪, 陨石, 博物馆, 白垩纪, 骨架, 远古, 蛋, 动物, 爬, 野生, 霸王
  says: big=好多都是大块头 | fierce=有的特别凶 | tail=拖着条大尾巴 | kids=小孩特别着迷 | scary=真碰上得吓死 | famous=没人不知道 | eggs=是从蛋里孵的
  own: 只能看骨架了 | 据说毁于一块石头 | 最凶的那种手很短 | 电影里给它建了公园
蚯蚓:
  is: animal long underground soft crawl rain slippery eggs
  brings: 松土, 鱼饵, 钓鱼, 泥, 地龙, 蠕动, 没眼睛, 雨后, 钻, 动物, 爬, 野生, 两段
  says: animal=是种小动物 | long=身子细细长长 | underground=平时待在地下 | soft=浑身软软的 | crawl=一伸一缩地爬 | rain=下完雨就出来 | slippery=摸着滑溜溜 | eggs=靠产卵繁殖
  own: 钓鱼的人爱挖 | 能帮忙松土 | 分不清哪头是脑袋 | 都说断成两截还能活
蝴蝶:
  is: bug fly wings pretty colourful spring animal small eggs
  brings: 花, 毛毛虫, 茧, 梁祝, 结, 效应, 庄周, 标本, 蛹, 翩翩, 虫, 小, 腿
  says: bug=算是昆虫 | fly=飞起来轻飘飘 | wings=有一对翅膀 | pretty=长得很好看 | colourful=颜色特别多 | spring=天暖和了就有 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 小时候很丑 | 扇一下能引起风暴 | 梁祝最后变成了它 | 有种结照着它打
蜜蜂:
  is: bug fly wings bites herd animal small eggs
  brings: 采, 蜇, 嗡嗡, 勤劳, 巢, 花粉, 六边形, 王, 针, 八字舞, 虫, 小, 腿
  says: bug=算是昆虫 | fly=整天飞来飞去 | wings=长着小翅膀 | bites=惹急了会伤人 | herd=一来就是一群 | animal=是个活物 | small=个头很小 | eggs=靠产卵繁殖
  own: 勤劳的代名词 | 房子是六边形的 | 靠跳舞给同伴指路 | 熊总惦记它的存货
蚊子:
  is: bug fly wings bites annoying summer tiny animal small eggs
  brings: 吸血, 包, 痒, 嗡嗡, 花露水, 拍, 帐, 叮, 香, 血型, 虫, 小, 腿
  says: bug=算是昆虫 | fly=在屋里飞来飞去 | wings=长着小翅膀 | bites=专门盯着人咬 | annoying=真是烦死人 | summer=夏天特别多 | tiny=小得不好找 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 关灯就来开灯就没 | 打死它流自己的血 | 临走送你个红包 | 为它我扇过自己耳光
苍蝇:
  is: bug fly wings annoying summer black animal small eggs
  brings: 嗡嗡, 拍, 垃圾, 搓手, 无头, 馆子, 脏, 蛆, 绿头, 有缝的蛋, 虫, 小, 腿
  says: bug=算是昆虫 | fly=在屋里飞来飞去 | wings=长着小翅膀 | annoying=赶都赶不走 | summer=夏天特别多 | black=黑乎乎的 | animal=是个活物 | small=个头很小 | eggs=靠产卵繁殖
  own: 爱搓手 | 专叮有缝的蛋 | 窗开着还往玻璃上撞 | 好吃的小破馆子叫这名
蜻蜓:
  is: bug fly wings summer childhood long animal small eggs
  brings: 点水, 荷, 低飞, 复眼, 竹, 直升机, 池塘, 队长, 下雨, 透明, 虫, 小, 腿
  says: bug=算是昆虫 | fly=飞得特别稳 | wings=翅膀薄薄的 | summer=夏天常见 | childhood=小时候追着抓过 | long=身子细细长长 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 在水面点一下就走 | 像架小直升机 | 早早就立在小荷上 | 哆啦A梦有个竹子做的
萤火虫:
  is: bug fly light night summer rural animal small eggs
  brings: 屁股, 灯笼, 发光, 草丛, 囊, 星星, 瓶子, 之墓, 一闪, 浪漫, 虫, 小, 腿
  says: bug=长着六条小细腿 | fly=飞得慢悠悠 | light=它会发亮 | night=晚上才看得到 | summer=夏天才有 | rural=乡下比较多 | animal=是个活物 | small=个头很小 | eggs=靠产卵繁殖
  own: 自带小灯笼 | 古人借它读书 | 像草丛里的星星 | 小时候抓来装瓶里
蚂蚁:
  is: bug tiny herd crawl black animal small eggs
  brings: 搬家, 窝, 工, 热锅, 花呗, 糖, 排队, 森林, 大象, 虫, 小, 腿, 上树
  says: bug=算是昆虫 | tiny=小得容易看不见 | herd=一来就是一群 | crawl=在地上爬来爬去 | black=多半黑黑的 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 下雨前要搬家 | 能扛比自己重的东西 | 掉点糖就排队来了 | 有道菜说它上树
蟑螂:
  is: bug annoying scary crawl brown south animal small eggs
  brings: 小强, 打不死, 拖鞋, 厨房, 会飞, 广东, 一窝, 须, 药, 下水道, 虫, 小, 腿
  says: bug=算是昆虫 | annoying=没人待见它 | scary=好多人见了尖叫 | crawl=爬得飞快 | brown=一身油亮的褐色 | south=南方人更有体会 | animal=是个活物 | small=个头不算大 | eggs=靠产卵繁殖
  own: 看见一只就有一窝 | 怎么都打不死 | 周星驰给它起过名 | 半夜厨房一开灯就窜
蜘蛛:
  is: bug crawl scary net predator bites animal small eggs
  brings: 网, 八条腿, 吐丝, 侠, 精, 墙角, 毒, 盘丝洞, 结, 黑寡妇, 虫, 小, 腿
  says: bug=怕虫的人会躲 | crawl=爬得挺快 | scary=看着有点吓人 | net=让我想到网 | predator=会抓虫吃 | bites=有的会咬人 | animal=是个活物 | small=个头一般不大 | eggs=靠产卵繁殖
  own: 在家等外卖撞上门 | 有八条腿 | 咬出过一个超级英雄 | 西游记里有七个成了精
蝉:
  is: bug summer loud call wings poetry animal small eggs
  brings: 知了, 树, 脱壳, 鸣, 螳螂, 地下, 金, 炸, 聒噪, 薄翼, 虫, 小, 腿
  says: bug=算是昆虫 | summer=一到夏天就有 | loud=吵得人睡不着 | call=叫声很好认 | wings=翅膀薄薄的 | poetry=古诗里常写 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 在地下待好几年 | 会留下一个空壳 | 山东人爱炸着吃 | 螳螂在后面盯着它
螳螂:
  is: bug green predator wings idiom wild animal small eggs
  brings: 大刀, 捕蝉, 黄雀, 挡车, 拳, 吃老公, 镰刀, 三角头, 黑猫警长, 前臂, 虫, 小, 腿
  says: bug=算是昆虫 | green=多半绿绿的 | predator=是吃肉的 | wings=背上有翅膀 | idiom=成语里有它 | wild=草丛里能碰到 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 举着两把刀 | 新郎下场很惨 | 有套拳法是学它的 | 竟然想拦车
蟋蟀:
  is: bug call jump night autumn wild animal small eggs
  brings: 蛐蛐, 斗, 草丛, 罐, 促织, 须, 叫, 济公, 将军, 鸣, 虫, 小, 腿
  says: bug=算是昆虫 | call=叫声很好认 | jump=特别能蹦 | night=晚上最活跃 | autumn=入秋了特别多 | wild=野地里能抓到 | animal=是个活物 | small=个头很小 | eggs=靠产卵繁殖
  own: 古人拿它斗着玩 | 草丛里唱一宿 | 拿根草一逗就开牙 | 大爷装在小罐里养
瓢虫:
  is: bug red round fly wings tiny animal small eggs
  brings: 七星, 斑点, 蚜虫, 益虫, 壳, 半球, 花大姐, 雷迪, 叶子, 甲, 虫, 小, 腿
  says: bug=长着六条小细腿 | red=红色的最常见 | round=身子圆圆的 | fly=它会飞 | wings=翅膀平时收着 | tiny=也就豆子那么大 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 背上的点可以数 | 七个点的是好的 | 有的地方叫它花大姐 | 是蚜类的克星
蚕:
  is: bug white soft crawl farm animal small eggs
  brings: 丝, 桑叶, 茧, 蛹, 绸, 蛾, 被, 卧, 吐, 虫, 小, 腿, 宝宝
  says: bug=算是昆虫 | white=白白胖胖的 | soft=摸着软软的 | crawl=爬得很慢 | farm=有人专门养 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 只爱吃一种叶子 | 会把自己裹起来 | 小学时用鞋盒装过 | 常被用来比喻老师
毛毛虫:
  is: bug crawl soft scary slow long animal small
  brings: 蝴蝶, 蠕动, 叶子, 蛹, 刺, 痒, 树上, 面包, 洋辣子, 绿, 虫, 小, 腿
  says: bug=菜叶上常能碰到 | crawl=走路靠爬 | soft=身子软软的 | scary=掉身上能吓死 | slow=半天挪一点 | long=身子一长条 | animal=是个活物 | small=个头不大
  own: 长大就会飞了 | 一拱一拱地走 | 碰一下又痒又疼 | 有种面包照着它做
蝎子:
  is: bug bites danger tail crawl scary animal small
  brings: 毒, 尾针, 钳子, 星座, 沙漠, 精, 泡酒, 炸, 五毒, 蜇, 虫, 小, 腿
  says: bug=怕虫的人会躲 | bites=小心被它伤着 | danger=有毒得小心 | tail=尾巴很好认 | crawl=在地上爬 | scary=看着就吓人 | animal=是个活物 | small=个头不大
  own: 厉害的在尾巴上 | 星座里有它 | 葫芦娃里跟蛇是一对 | 夜市上有炸成串的
哈士奇:
  is: animal pet funny call mammal legs4 tail furry foreign
  brings: 二哈, 拆家, 雪橇, 狼, 蓝眼, 表情包, 撒手没, 傻, 狗, 嚎, 动物, 毛, 尾巴
  says: animal=是种动物 | pet=不少人家里养 | funny=看表情就想笑 | call=叫声很有特点 | mammal=小时候吃奶 | legs4=四条腿跑得欢 | tail=有条大尾巴 | furry=一身毛很厚 | foreign=老家在国外
  own: 拆家专业户 | 长得像狼脑子不像 | 一撒手就没影 | 祖上是拉雪橇的
金毛:
  is: animal pet gentle yellow clever mammal legs4 tail furry
  brings: 导盲, 大狗, 掉毛, 叼球, 寻回, 微笑, 游泳, 犬, 温顺, 动物, 毛, 尾巴, 暖男
  says: animal=是种动物 | pet=不少人家里养 | gentle=脾气特别好 | yellow=一身黄灿灿的 | clever=聪明又听话 | mammal=小时候吃奶 | legs4=四条腿跑得欢 | tail=尾巴摇个不停 | furry=摸着蓬松软乎
  own: 被叫作大暖男 | 对谁都热情 | 能给盲人带路 | 见了水坑就往里扑
柯基:
  is: animal foreign pet cute funny call mammal legs4 furry
  brings: 短腿, 屁股, 女王, 狗, 吐司, 掉毛, 底盘, 牧牛, 爱心, 动物, 毛, 尾巴, 电臀
  says: animal=是种动物 | foreign=老家在国外 | pet=不少人家里养 | cute=长得特别萌 | funny=走路的样子很逗 | call=嗓门还不小 | mammal=小时候吃奶 | legs4=四条腿倒腾得快 | furry=摸着毛茸茸的
  own: 底盘特别低 | 屁股像面包 | 英国女王的最爱 | 下楼梯特别费劲
浣熊:
  is: animal cute climb grey mammal legs4 tail furry
  brings: 干脆面, 洗, 眼罩, 翻垃圾, 火箭, 小偷, 水浒卡, 环纹, 爪, 北美, 动物, 毛, 尾巴
  says: animal=是种动物 | cute=长得挺萌 | climb=爬高很在行 | grey=一身灰灰的 | mammal=小时候吃奶 | legs4=有四只爪子 | tail=尾巴挺显眼 | furry=看着毛茸茸的
  own: 吃东西前爱洗一洗 | 被叫作干脆面 | 像戴着小偷的眼罩 | 在美国爱翻垃圾桶
黄鼠狼:
  is: animal smelly wild rural idiom mammal legs4 tail furry
  brings: 拜年, 鸡, 放屁, 大仙, 讨封, 偷, 鼬, 毛笔, 细长, 没安好心, 动物, 毛, 尾巴
  says: animal=是种动物 | smelly=味儿特别冲 | wild=是野生的 | rural=村里能碰到 | idiom=歇后语里有它 | mammal=小时候吃奶 | legs4=四条小短腿 | tail=拖着条长尾巴 | furry=一身毛挺顺滑
  own: 给鸡拜过年 | 急了会放臭气 | 东北人管它叫大仙 | 它的毛能做笔
水獭:
  is: animal swim cute predator mammal legs4 tail furry
  brings: 牵手, 抓鱼, 石头, 河, 搓脸, 油亮, 贝壳, 仰泳, 嘤嘤, 水族馆, 动物, 毛, 尾巴
  says: animal=是种动物 | swim=游泳很厉害 | cute=长得特别萌 | predator=是吃肉的 | mammal=小时候吃奶 | legs4=四条小短腿 | tail=尾巴又粗又长 | furry=一身毛很密
  own: 抓鱼是把好手 | 总被认成河狸 | 爱把小石头搓着玩 | 名字第二个字常被念错
大雁:
  is: animal herd autumn poetry bird wings eggs fly
  brings: 南飞, 人字, 塔, 候鸟, 迁徙, 鸿, 传书, 排队, 拔毛, 飞, 羽毛, 嘴, 一字
  says: animal=是种动物 | herd=总是成群结队 | autumn=一到秋天就想起 | poetry=古诗里常写 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的 | fly=能飞很远
  own: 一会排成人字 | 西安有它的塔 | 每年去南方过冬 | 看见王昭君就掉下来
火烈鸟:
  is: animal pink pretty herd zoo bird wings eggs fly
  brings: 单腿, 长腿, 粉红, 网红, 泳圈, 湖, 弯嘴, 非洲, 虾, 脖子, 飞, 羽毛, 嘴
  says: animal=是种动物 | pink=一身粉粉的 | pretty=颜值特别高 | herd=总是一大群 | zoo=动物园里能见到 | bird=身上长羽毛 | wings=有一对翅膀 | eggs=是从蛋里孵的 | fly=其实会飞
  own: 爱单腿站着 | 颜色是吃出来的 | 网红泳圈爱用这造型 | 嘴往下弯成个钩
丹顶鹤:
  is: animal elegant lucky zoo bird wings eggs fly
  brings: 红顶, 仙, 长寿, 长腿, 湿地, 毒, 松, 扎龙, 秃, 飞, 羽毛, 嘴, 鸡群
  says: animal=是种动物 | elegant=特别有气质 | lucky=寓意很好 | zoo=动物园里能见到 | bird=身上长羽毛 | wings=翅膀很大 | eggs=是从蛋里孵的 | fly=能飞很远
  own: 头上一点红 | 神仙的坐骑 | 祝寿图里常配松树 | 站在鸡群里特显眼
蝌蚪:
  is: animal black tiny tail childhood textbook aquatic swim
  brings: 找妈妈, 青蛙, 池塘, 逗号, 音符, 长腿, 捞, 春天, 变态, 瓶子, 水, 游, 河
  says: animal=是种小动物 | black=黑乎乎的 | tiny=就那么一丁点 | tail=拖着条尾巴 | childhood=小时候抓过 | textbook=小学课本里有 | aquatic=生活在水里 | swim=整天游来游去
  own: 到处找妈妈 | 像个逗号 | 先长后腿再长前腿 | 五线谱上像爬满了它
泥鳅:
  is: animal fish slippery long rural edible aquatic swim
  brings: 钻, 捉, 稻田, 抓不住, 池塘, 须, 儿歌, 滑头, 土, 水, 游, 河, 豆腐
  says: animal=是种动物 | fish=算是一种鱼 | slippery=浑身滑溜溜 | long=身子细细长长 | rural=乡下比较多 | edible=能做成菜 | aquatic=生活在水里 | swim=它会游泳
  own: 怎么抓都抓不住 | 儿歌里要去捉它 | 有道菜让它钻豆腐 | 嘴边有几根小胡子
海龟:
  is: animal sea shell eggs gentle aquatic swim
  brings: 沙滩, 产卵, 长寿, 汤, 塑料袋, 洄游, 鳍, 绿, 放生, 水, 游, 河, 留学
  says: animal=是种动物 | sea=住在大洋里 | shell=身上有个壳 | eggs=是从蛋里孵的 | gentle=性子挺温和 | aquatic=生活在水里 | swim=能游很远
  own: 和留学回来的同音 | 上岸只为下蛋 | 常把塑料袋当水母吃 | 有种猜谜游戏叫它的汤
蜥蜴:
  is: animal climb tail legs4 eggs
  brings: 爬行, 鳞片, 冷血, 断尾, 晒太阳
  says: animal=是种动物 | climb=爬高挺利索 | tail=拖着条长尾巴 | legs4=有四条腿 | eggs=大多会下蛋
  own: 像缩小版的恐龙 | 爱趴石头上晒太阳
蟾蜍:
  is: animal swim jump small
  brings: 癞蛤蟆, 疙瘩, 天鹅肉, 有毒, 丑
  says: animal=是种动物 | swim=它会游泳 | jump=能蹦两下 | small=个头不大
  own: 背上全是疙瘩 | 店里常摆个叼铜钱的
飞蛾:
  is: bug fly wings animal small eggs
  brings: 扑火, 灯光, 夜里, 灰, 茧
  says: bug=算是昆虫 | fly=在空中乱扑腾 | wings=有一对翅膀 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 见了灯就往上撞 | 一碰掉一手粉
黄蜂:
  is: bug fly wings bites animal small eggs
  brings: 蜇, 马蜂窝, 毒针, 细腰
  says: bug=算是昆虫 | fly=飞得很快 | wings=长着小翅膀 | bites=惹急了会伤人 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖
  own: 它的窝千万别捅 | 有个变形金刚叫这名
蜈蚣:
  is: bug bites crawl scary animal small
  brings: 很多脚, 有毒, 潮湿, 泡酒
  says: bug=怕虫的人会躲 | bites=被咬了特别疼 | crawl=爬得挺快 | scary=看着头皮发麻 | animal=是个活物 | small=个头不算大
  own: 要是穿鞋得穿半天 | 据说最怕大公鸡
蚂蚱:
  is: bug wild animal small eggs jump
  brings: 蹦, 草丛, 秋后, 一根绳, 蝗灾
  says: bug=算是昆虫 | wild=野地里很多 | animal=是个活物 | small=个头不大 | eggs=靠产卵繁殖 | jump=特别能蹦
  own: 秋后就没几天了 | 常说拴在一根绳上
山羊:
  is: animal grazer mammal legs4
  brings: 胡子, 角, 咩, 爬坡
  says: animal=是种动物 | grazer=平时吃草 | mammal=小时候吃奶 | legs4=四条腿走路
  own: 下巴上一撮胡子 | 悬崖上也站得稳
海狮:
  is: animal sea mammal cute aquatic swim
  brings: 顶球, 表演, 鼓掌, 胡须
  says: animal=是种动物 | sea=离不开大洋 | mammal=小时候吃奶 | cute=样子很讨喜 | aquatic=常泡在水里 | swim=游泳很厉害
  own: 顶球是拿手好戏 | 会给自己鼓掌
鲤鱼:
  is: animal fish aquatic swim edible
  brings: 跳龙门, 红烧, 打挺, 淡水, 年画
  says: animal=是种动物 | fish=用鳃呼吸 | aquatic=生活在水里 | swim=整天游来游去 | edible=能做成菜
  own: 跳过那道门就成龙 | 年画娃娃怀里抱着
龙虾:
  is: animal shell edible aquatic
  brings: 钳子, 波士顿, 澳洲, 大餐, 贵
  says: animal=是种动物 | shell=外面有层硬壳 | edible=做熟了很好吃 | aquatic=生活在水里
  own: 波士顿和澳洲的出名 | 上了席就算硬菜
