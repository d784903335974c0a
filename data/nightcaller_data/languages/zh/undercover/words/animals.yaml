猫:
  is: animal pet furry cute climb call tail mammal legs4
  brings: 喵, 鱼, 老鼠, 撸, 铲屎官, 九条命, 胡须, 高冷, 爪, 橘, 动物, 毛, 跑
  own: 据说有九条命 | 爱把东西推下桌

狗:
  is: animal pet furry call zodiac tail bites mammal legs4
  brings: 汪, 骨头, 忠诚, 遛, 看门, 单身, 摇尾巴, 拆家, 鼻子, 朋友, 动物, 毛, 跑
  own: 每天得带出去遛 | 单身的人这样自称

兔子:
  is: animal furry cute jump zodiac grazer pet mammal legs4
  brings: 耳朵, 胡萝卜, 红眼, 月亮, 乌龟, 三瓣嘴, 窝边草, 短尾巴, 嫦娥, 白, 动物, 毛, 跑
  own: 耳朵特别长 | 赛跑输过一回

仓鼠:
  is: animal pet furry cute small mammal legs4
  brings: 跑轮, 腮帮子, 囤, 瓜子, 笼子, 木屑, 越狱, 金丝熊, 啃, 颊囊, 动物, 毛, 跑
  own: 腮帮子能塞很多 | 半夜爱跑轮子

老鼠:
  is: animal zodiac grey tail annoying night small mammal legs4
  brings: 偷, 猫, 洞, 耗子, 过街, 大米, 杰瑞, 吱, 下水道, 油, 动物, 毛, 跑
  own: 过街人人喊打 | 天生会打洞

松鼠:
  is: animal forest climb tail furry cute mammal legs4
  brings: 坚果, 大尾巴, 树, 囤, 三只, 松果, 过冬, 桂鱼, 树洞, 跳, 动物, 毛, 跑
  own: 尾巴又大又蓬 | 藏了吃的自己会忘

刺猬:
  is: animal pointed small wild cute night mammal legs4
  brings: 刺, 缩, 球, 扎, 果子, 索尼克, 冬眠, 白仙, 背, 抱, 动物, 毛, 跑
  own: 害怕就缩成球 | 想抱也没法抱

猪:
  is: animal farm zodiac call tail idiom mammal legs4
  brings: 胖, 懒, 八戒, 佩奇, 哼, 圈, 鼻子, 肉, 笨, 拱, 动物, 毛, 跑
  own: 吃了睡睡了吃 | 浑身都是宝

牛:
  is: animal farm zodiac horns grazer strong rural mammal legs4
  brings: 耕地, 哞, 奶, 吹, 弹琴, 勤劳, 黄, 股市, 反刍, 斗, 动物, 毛, 跑
  own: 对它弹琴没用 | 夸人厉害会说

羊:
  is: animal farm zodiac horns grazer gentle herd mammal legs4
  brings: 咩, 毛, 数, 狼, 薅, 草原, 替罪, 膻, 补牢, 绵, 动物, 跑
  own: 睡不着就数它 | 总被人薅

马:
  is: animal ridden fast zodiac grazer grassland tail mammal legs4
  brings: 骑, 蹄, 鞍, 伯乐, 鬃, 拍屁, 赛, 缰绳, 站着睡, 动物, 毛, 跑, 千里
  own: 能站着睡觉 | 得遇上伯乐

驴:
  is: animal rural grazer call ridden idiom tail mammal legs4
  brings: 拉磨, 倔, 阿胶, 火烧, 阿凡提, 长耳朵, 打滚, 黔, 踢, 蠢, 动物, 毛, 跑
  own: 脾气特别倔 | 蒙上眼转圈干活

骆驼:
  is: animal big grazer cargo gentle mammal legs4 ridden
  brings: 沙漠, 峰, 耐渴, 祥子, 稻草, 丝绸之路, 铃, 睫毛, 敦煌, 瘦死, 动物, 毛, 跑
  own: 很多天不喝水也行 | 怕最后一根稻草

羊驼:
  is: animal furry cute grazer zoo funny mammal legs4
  brings: 吐口水, 神兽, 南美, 脖子, 卷毛, 发型, 呆, 秘鲁, 龅牙, 动物, 毛, 跑, 草泥马
  own: 不高兴就吐口水 | 曾被封为神兽

老虎:
  is: animal predator fierce patterned zodiac zoo forest mammal legs4
  brings: 王, 武松, 东北, 条纹, 百兽, 屁股, 母, 纸, 猫科, 吼, 动物, 毛, 跑
  own: 脑门上有个字 | 它的屁股摸不得

狮子:
  is: animal predator fierce grassland zoo yellow tail mammal legs4
  brings: 鬃毛, 辛巴, 非洲, 王, 星座, 河东, 吼, 舞, 石, 大开口, 动物, 毛, 跑
  own: 公的有一圈长毛 | 也是一个星座

豹子:
  is: animal predator fast patterned fierce wild climb mammal legs4
  brings: 斑点, 速度, 猎, 纹, 林冲, 非洲, 胆, 猫科, 雪, 动物, 毛, 跑, 金钱
  own: 花纹常印在衣服上 | 短跑高手

狼:
  is: animal predator herd fierce call wild grey mammal legs4
  brings: 嚎, 月亮, 羊, 小红帽, 来了, 色, 白眼, 孤, 灰太, 绿眼, 动物, 毛, 跑
  own: 爱对着月亮叫 | 总惦记着羊

狐狸:
  is: animal clever tail furry wild fairytale predator mammal legs4
  brings: 狡猾, 精, 妲己, 九尾, 尼克, 媚, 假虎威, 骚, 动物, 毛, 跑, 葡萄, 乌鸦
  own: 出了名的狡猾 | 故事里常修炼成精

熊:
  is: animal big strong furry forest fierce zoo mammal legs4
  brings: 冬眠, 蜂蜜, 掌, 装死, 光头强, 孩子, 棕, 黑, 泰迪, 股市, 动物, 毛, 跑
  own: 冬天要睡大觉 | 据说遇到了要装死

北极熊:
  is: animal white big predator swim ice furry mammal legs4
  brings: 冰川, 海豹, 变暖, 浮冰, 冷, 拔毛, 极地, 捕猎, 动物, 毛, 跑, 企鹅, 黑皮肤
  own: 皮肤其实是黑的 | 家快化没了

熊猫:
  is: animal blackwhite cute chinese zoo climb famous mammal legs4
  brings: 国宝, 竹子, 四川, 黑眼圈, 花花, 功夫, 成都, 滚滚, 外交, 团子, 动物, 毛, 跑
  own: 像天天熬夜 | 被叫作国宝

考拉:
  is: animal cute climb grey slow furry zoo mammal
  brings: 澳洲, 桉树, 睡, 抱, 树袋, 懒, 大鼻子, 育儿袋, 海购, 叶子, 动物, 毛, 跑
  own: 一天睡二十个小时 | 总抱着树

树懒:
  is: animal slow climb furry funny mammal
  brings: 闪电, 疯狂动物城, 慢, 倒挂, 南美, 微笑, 长爪, 苔藓, 车管所, 睡, 动物, 毛, 跑
  own: 干什么都像慢放 | 电影里叫闪电

猴子:
  is: animal climb clever zodiac tail zoo furry mammal
  brings: 香蕉, 孙悟空, 桃, 红屁股, 峨眉山, 捞月, 耍, 调皮, 抓虱子, 花果山, 动物, 毛, 跑
  own: 屁股是红的 | 景区里会抢东西

猩猩:
  is: animal clever strong zoo furry forest climb mammal
  brings: 金刚, 捶胸, 灵长, 香蕉, 近亲, 崛起, 猿, 黑, 泰山, 手臂, 动物, 毛, 跑
  own: 激动了会捶胸口 | 算人类的近亲

大象:
  is: animal big heavy grey grazer zoo strong mammal legs4
  brings: 鼻子, 牙, 耳朵, 泰国, 冰箱, 曹冲, 盲人, 喷水, 云南, 蚂蚁, 动物, 毛, 跑
  own: 装进冰箱分三步 | 鼻子比手还灵

长颈鹿:
  is: animal tall patterned grazer grassland zoo mammal legs4
  brings: 脖子, 非洲, 树叶, 斑点, 最高, 舌头, 腿, 睫毛, 麒麟, 劈叉, 动物, 毛, 跑
  own: 喝水得劈叉 | 专吃高处的叶子

斑马:
  is: animal blackwhite patterned grassland grazer herd zoo mammal legs4
  brings: 条纹, 非洲, 人行道, 线, 迁徙, 条形码, 狮子, 过马路, 宋冬野, 踢, 动物, 毛, 跑
  own: 过街时会想到 | 像穿了条形码

梅花鹿:
  is: animal horns patterned grazer gentle forest zoo mammal legs4
  brings: 茸, 斑点, 奈良, 东北, 小, 乱撞, 仙贝, 九色, 鞠躬, 斑比, 动物, 毛, 跑
  own: 身上有白点 | 角是名贵药材

河马:
  is: animal big heavy zoo grazer fierce mammal legs4
  brings: 大嘴, 非洲, 泡水, 胖, 獠牙, 哈欠, 泥, 小耳朵, 甩粪, 动物, 毛, 跑, 西瓜
  own: 一口一个西瓜 | 整天泡在水里

犀牛:
  is: animal big heavy horns grey grazer zoo mammal legs4
  brings: 角, 皮厚, 非洲, 盗猎, 濒危, 灵犀, 冲撞, 鸟, 近视, 铠甲, 动物, 毛, 跑
  own: 角长在鼻子上 | 皮厚得像铠甲

袋鼠:
  is: animal jump tail grazer zoo strong mammal
  brings: 澳洲, 口袋, 拳击, 肌肉, 宝宝, 蹦, 育儿, 后腿, 肚子, 动物, 毛, 跑, 美团
  own: 随身带着娃 | 打架像拳击手

蝙蝠:
  is: animal fly wings night black scary herd mammal
  brings: 倒挂, 超声波, 山洞, 侠, 病毒, 福, 雷达, 夜行, 回声, 动物, 毛, 跑, 吸血
  own: 倒挂着睡觉 | 靠回声认路

鸡:
  is: animal farm zodiac call rural common bird wings eggs
  brings: 打鸣, 下蛋, 冠, 咯咯, 米, 黄鼠狼, 炖, 窝, 公, 母, 飞, 羽毛, 嘴
  own: 天一亮就叫 | 黄鼠狼给它拜年

鸭子:
  is: animal farm swim call rural herd bird wings eggs
  brings: 嘎嘎, 扁嘴, 烤, 蹼, 丑小, 嘴硬, 摇摆, 唐老, 旱, 南京, 飞, 羽毛, 嘴
  own: 走路一摇一摆 | 煮熟了还能飞

鹅:
  is: animal farm swim white bites rural bird wings eggs
  brings: 铁锅炖, 骆宾王, 村霸, 脖子, 曲项, 追人, 肝, 腾讯, 烧, 红掌, 飞, 羽毛, 嘴
  own: 号称村里一霸 | 小时候背过它的诗

天鹅:
  is: animal white elegant swim fly pretty bird wings eggs
  brings: 芭蕾, 湖, 癞蛤蟆, 丑小鸭, 颈, 黑, 比心, 候鸟, 高贵, 伴侣, 飞, 羽毛, 嘴
  own: 癞蛤蟆惦记它 | 小时候被嫌丑

孔雀:
  is: animal pretty tail colourful zoo elegant bird wings eggs
  brings: 开屏, 杨丽萍, 云南, 东南飞, 求偶, 骄傲, 蓝绿, 傣族, 翎, 舞, 飞, 羽毛, 嘴
  own: 公的比母的好看 | 游客都等它那一下

鹦鹉:
  is: animal pet colourful fly clever call bird wings eggs
  brings: 学舌, 说话, 虎皮, 模仿, 笼, 海盗, 你好, 玄凤, 弯嘴, 复读, 飞, 羽毛, 嘴
  own: 会学人说话 | 常站在海盗肩上

鸽子:
  is: animal fly herd park call gentle bird wings eggs
  brings: 和平, 信, 放, 咕咕, 广场, 爽约, 汤, 哨, 白, 乳, 飞, 羽毛, 嘴
  own: 爽约的人会放它 | 以前能送信

麻雀:
  is: animal fly small brown common herd bird wings eggs
  brings: 叽叽喳喳, 五脏俱全, 电线杆, 谷子, 稻草人, 蹦, 凤凰, 四害, 屋檐, 家, 飞, 羽毛, 嘴
  own: 虽小五脏俱全 | 爱站电线上

燕子:
  is: animal fly spring poetry tail bird wings eggs
  brings: 剪刀, 屋檐, 窝, 南飞, 花衣, 低飞, 筑巢, 还珠格格, 泥, 候鸟, 飞, 羽毛, 嘴
  own: 尾巴像剪刀 | 爱在屋檐下安家

乌鸦:
  is: animal fly black call clever idiom bird wings eggs
  brings: 喝水, 石子, 不吉利, 嘴, 天下, 狐狸, 呱, 坐飞机, 反哺, 晦气, 飞, 羽毛
  own: 会往瓶里扔石子 | 被当成不吉利

喜鹊:
  is: animal fly lucky call blackwhite tail bird wings eggs
  brings: 报喜, 桥, 七夕, 枝头, 牛郎, 喳喳, 登梅, 窝, 好事, 鸠, 飞, 羽毛, 嘴
  own: 一叫就有好事 | 每年要去搭一次桥

老鹰:
  is: animal fly predator fierce sky fast bird wings eggs
  brings: 小鸡, 爪, 盘旋, 眼睛, 俯冲, 翱翔, 猛禽, 熬, 悬崖, 兔子, 飞, 羽毛, 嘴
  own: 眼神特别好 | 游戏里专捉小鸡

猫头鹰:
  is: animal fly night predator forest wild bird wings eggs
  brings: 夜, 转头, 大眼, 哈利波特, 田鼠, 睁一只眼, 博士, 送信, 咕咕, 熬夜, 飞, 羽毛, 嘴
  own: 脖子能转大半圈 | 给魔法学校送信

啄木鸟:
  is: animal fly forest wild textbook bird wings eggs
  brings: 医生, 树, 虫, 笃笃, 洞, 脑震荡, 敲, 尖嘴, 舌头, 益鸟, 飞, 羽毛, 嘴
  own: 号称森林医生 | 不怕脑震荡

企鹅:
  is: animal blackwhite swim cute herd ice bird wings eggs
  brings: 南极, qq, 腾讯, 摇摆, 燕尾服, 不会飞, 帝, 肚皮, 鱼, 胖, 飞, 羽毛, 嘴
  own: 像穿着燕尾服 | 是某大厂的标志

鸵鸟:
  is: animal big fast zoo grassland farm bird wings eggs
  brings: 埋头, 沙子, 不会飞, 逃避, 长腿, 非洲, 脖子, 心态, 跑, 飞, 羽毛, 嘴, 大蛋
  own: 被说爱逃避现实 | 蛋特别大

海鸥:
  is: animal fly sea white herd call bird wings eggs
  brings: 码头, 薯条, 轮船, 面包, 滇池, 抢, 沙滩, 手表, 盘旋, 飞, 羽毛, 嘴, 昆明
  own: 想去码头整点薯条 | 爱跟着船

海豚:
  is: animal sea mammal clever cute aquatic swim
  brings: 音, 表演, 海洋馆, 超声波, 救人, 微笑, 顶球, 跃, 背鳍, 湾, 水, 游, 海
  own: 高音以它命名 | 据说会救人

鲸鱼:
  is: animal sea mammal huge heavy tail aquatic swim
  brings: 喷水, 最大, 蓝, 落, 搁浅, 虎, 须, 深海, 捕, 歌声, 水, 游, 海
  own: 头顶会喷水 | 死后能养活一片海

鲨鱼:
  is: animal sea fish predator fierce scary aquatic swim
  brings: 牙, 血, 鳍, 翅, 电影, 咬, 冲浪, 宝宝, 裤, 水, 游, 海, 大白
  own: 闻到血就来 | 牙掉了还能长

海豹:
  is: animal sea mammal cute predator zoo swim
  brings: 圆滚滚, 拍肚皮, 冰, 胡须, 北极, 胖, 趴, 海洋馆, 斑点, 水, 游, 海, 突击队
  own: 爱拍自己肚皮 | 有支突击队叫这名

金鱼:
  is: animal fish pet small pretty red aquatic swim
  brings: 缸, 七秒, 泡泡, 大眼, 撑死, 捞, 尾巴, 观赏, 换水, 水草, 水, 游, 海
  own: 据说记性很差 | 容易被喂撑

锦鲤:
  is: animal fish lucky colourful park pretty aquatic swim
  brings: 转发, 好运, 池塘, 龙门, 许愿, 喂, 红白, 抽奖, 胖, 水, 游, 海, 杨超越
  own: 考前会转发它 | 景区池子里胖得很

章鱼:
  is: animal sea soft clever edible slippery aquatic swim
  brings: 八爪, 触手, 吸盘, 墨, 小丸子, 哥, 保罗, 变色, 腕, 三颗心, 水, 游, 海
  own: 手多得数不过来 | 预测过世界杯

水母:
  is: animal sea clear soft pretty danger aquatic swim
  brings: 蜇, 伞, 发光, 飘, 海蜇, 毒, 触手, 海绵宝宝, 海洋馆, 没脑子, 水, 游, 海
  own: 像一把飘着的伞 | 没有脑子

海星:
  is: animal sea pretty slow crawl aquatic
  brings: 五角, 派大星, 沙滩, 再生, 赶海, 腕, 标本, 礁石, 还行, 吸, 水, 游, 海
  own: 一般有五个角 | 断了还能再长

海马:
  is: animal sea small curved tail fish aquatic swim
  brings: 爸爸, 育儿袋, 直立, 中药, 记忆, 体, 照相馆, 卷尾, 泡酒, 嘴, 水, 游, 海
  own: 由爸爸生孩子 | 竖着游

河豚:
  is: animal fish danger cute aquatic swim
  brings: 毒, 鼓, 生气, 刺, 气球, 拼死, 擦鞋, 鲜, 刺身, 胀, 水, 游, 海
  own: 一生气就鼓起来 | 吃它得冒点险

螃蟹:
  is: animal shell crawl edible bites eggs aquatic
  brings: 横着走, 钳子, 八条腿, 夹, 第一个, 吐泡, 黄, 沙滩, 老板, 霸道, 水, 游, 海
  own: 走路不走直的 | 第一个吃它的是勇士

虾:
  is: animal edible curved protein umami aquatic swim
  brings: 仁, 剥, 线, 白灼, 变红, 须, 滑, 齐白石, 弓, 小鱼, 水, 游, 海
  own: 熟了会变红 | 背上有根线要挑

乌龟:
  is: animal shell slow crawl pet swim legs4 eggs
  brings: 长寿, 缩头, 兔子, 赛跑, 王八, 千年, 忍者, 冬眠, 翻身, 壳, 动物, 爬, 野生
  own: 养好了能送走主人 | 赛跑赢过一回

蜗牛:
  is: animal shell slow crawl small rain eggs
  brings: 房子, 触角, 黏液, 黄鹂, 葡萄, 法国, 周杰伦, 盐, 螺旋, 痕迹, 动物, 爬, 野生
  own: 走到哪都背着房 | 爬过留一道印

蛇:
  is: animal long crawl bites scary zodiac predator eggs
  brings: 毒, 蜕皮, 信子, 白娘子, 冬眠, 七寸, 农夫, 没脚, 井绳, 缠, 动物, 爬, 野生
  own: 被咬一次怕十年 | 画它别添脚

鳄鱼:
  is: animal predator fierce swim bites tail legs4 eggs
  brings: 眼泪, 皮包, 大嘴, 沼泽, 翻滚, 牙, 扬子, 潜伏, 冷血, 木头, 动物, 爬, 野生
  own: 眼泪不可信 | 趴着像截木头

青蛙:
  is: animal jump green swim call summer legs4 eggs
  brings: 呱, 蝌蚪, 王子, 井底, 荷叶, 害虫, 温水, 舌头, 稻田, 旅行, 动物, 爬, 野生
  own: 小时候到处找妈妈 | 亲一下变王子

壁虎:
  is: animal climb tail small night legs4 eggs
  brings: 断尾, 蚊子, 墙, 吸盘, 借尾巴, 再生, 奥迪, 天花板, 守宫, 灯下, 动物, 爬, 野生
  own: 遇险就丢尾巴 | 能趴在天花板上

变色龙:
  is: animal climb tail slow colourful legs4 eggs
  brings: 伪装, 舌头, 眼睛, 契诃夫, 蜥蜴, 环境, 隐身, 善变, 卷尾, 树枝, 动物, 爬, 野生
  own: 伪装高手 | 两只眼各看各的

恐龙:
  is: big fierce tail kids scary famous eggs
  brings: 灭绝, 化石, 侏罗纪, 陨石, 博物馆, 白垩纪, 骨架, 远古, 蛋, 动物, 爬, 野生, 霸王
  own: 只能看骨架了 | 据说毁于一块石头

蚯蚓:
  is: animal long underground soft crawl rain slippery eggs
  brings: 松土, 鱼饵, 钓鱼, 泥, 地龙, 蠕动, 没眼睛, 雨后, 钻, 动物, 爬, 野生, 两段
  own: 钓鱼的人爱挖 | 能帮忙松土

蝴蝶:
  is: bug fly wings pretty colourful spring animal small eggs
  brings: 花, 毛毛虫, 茧, 梁祝, 结, 效应, 庄周, 标本, 蛹, 翩翩, 虫, 小, 腿
  own: 小时候很丑 | 扇一下能引起风暴

蜜蜂:
  is: bug fly wings bites herd animal small eggs
  brings: 采, 蜇, 嗡嗡, 勤劳, 巢, 花粉, 六边形, 王, 针, 八字舞, 虫, 小, 腿
  own: 勤劳的代名词 | 房子是六边形的

蚊子:
  is: bug fly wings bites annoying summer tiny animal small eggs
  brings: 吸血, 包, 痒, 嗡嗡, 花露水, 拍, 帐, 叮, 香, 血型, 虫, 小, 腿
  own: 关灯就来开灯就没 | 打死它流自己的血

苍蝇:
  is: bug fly wings annoying summer black animal small eggs
  brings: 嗡嗡, 拍, 垃圾, 搓手, 无头, 馆子, 脏, 蛆, 绿头, 有缝的蛋, 虫, 小, 腿
  own: 爱搓手 | 专叮有缝的蛋

蜻蜓:
  is: bug fly wings summer childhood long animal small eggs
  brings: 点水, 荷, 低飞, 复眼, 竹, 直升机, 池塘, 队长, 下雨, 透明, 虫, 小, 腿
  own: 在水面点一下就走 | 像架小直升机

萤火虫:
  is: bug fly light night summer rural animal small eggs
  brings: 屁股, 灯笼, 发光, 草丛, 囊, 星星, 瓶子, 之墓, 一闪, 浪漫, 虫, 小, 腿
  own: 自带小灯笼 | 古人借它读书

蚂蚁:
  is: bug tiny herd crawl black animal small eggs
  brings: 搬家, 窝, 工, 热锅, 花呗, 糖, 排队, 森林, 大象, 虫, 小, 腿, 上树
  own: 下雨前要搬家 | 能扛比自己重的东西

蟑螂:
  is: bug annoying scary crawl brown south animal small eggs
  brings: 小强, 打不死, 拖鞋, 厨房, 会飞, 广东, 一窝, 须, 药, 下水道, 虫, 小, 腿
  own: 看见一只就有一窝 | 怎么都打不死

蜘蛛:
  is: bug crawl scary net predator bites animal small eggs
  brings: 网, 八条腿, 吐丝, 侠, 精, 墙角, 毒, 盘丝洞, 结, 黑寡妇, 虫, 小, 腿
  own: 在家等外卖撞上门 | 有八条腿

蝉:
  is: bug summer loud call wings poetry animal small eggs
  brings: 知了, 树, 脱壳, 鸣, 螳螂, 地下, 金, 炸, 聒噪, 薄翼, 虫, 小, 腿
  own: 在地下待好几年 | 会留下一个空壳

螳螂:
  is: bug green predator wings idiom wild animal small eggs
  brings: 大刀, 捕蝉, 黄雀, 挡车, 拳, 吃老公, 镰刀, 三角头, 黑猫警长, 前臂, 虫, 小, 腿
  own: 举着两把刀 | 新郎下场很惨

蟋蟀:
  is: bug call jump night autumn wild animal small eggs
  brings: 蛐蛐, 斗, 草丛, 罐, 促织, 须, 叫, 济公, 将军, 鸣, 虫, 小, 腿
  own: 古人拿它斗着玩 | 草丛里唱一宿

瓢虫:
  is: bug red round fly wings tiny animal small eggs
  brings: 七星, 斑点, 蚜虫, 益虫, 壳, 半球, 花大姐, 雷迪, 叶子, 甲, 虫, 小, 腿
  own: 背上的点可以数 | 七个点的是好的

蚕:
  is: bug white soft crawl farm animal small eggs
  brings: 丝, 桑叶, 茧, 蛹, 绸, 蛾, 被, 卧, 吐, 虫, 小, 腿, 宝宝
  own: 只爱吃一种叶子 | 会把自己裹起来

毛毛虫:
  is: bug crawl soft scary slow long animal small
  brings: 蝴蝶, 蠕动, 叶子, 蛹, 刺, 痒, 树上, 面包, 洋辣子, 绿, 虫, 小, 腿
  own: 长大就会飞了 | 一拱一拱地走

蝎子:
  is: bug bites danger tail crawl scary animal small
  brings: 毒, 尾针, 钳子, 星座, 沙漠, 精, 泡酒, 炸, 五毒, 蜇, 虫, 小, 腿
  own: 厉害的在尾巴上 | 星座里有它

哈士奇:
  is: animal pet funny call mammal legs4 tail furry foreign
  brings: 二哈, 拆家, 雪橇, 狼, 蓝眼, 表情包, 撒手没, 傻, 狗, 嚎, 动物, 毛, 尾巴
  own: 拆家专业户 | 长得像狼脑子不像

金毛:
  is: animal pet gentle yellow clever mammal legs4 tail furry
  brings: 导盲, 大狗, 掉毛, 叼球, 寻回, 微笑, 游泳, 犬, 温顺, 动物, 毛, 尾巴, 暖男
  own: 被叫作大暖男 | 对谁都热情

柯基:
  is: animal foreign pet cute funny call mammal legs4 furry
  brings: 短腿, 屁股, 女王, 狗, 吐司, 掉毛, 底盘, 牧牛, 爱心, 动物, 毛, 尾巴, 电臀
  own: 底盘特别低 | 屁股像面包

浣熊:
  is: animal cute climb grey mammal legs4 tail furry
  brings: 干脆面, 洗, 眼罩, 翻垃圾, 火箭, 小偷, 水浒卡, 环纹, 爪, 北美, 动物, 毛, 尾巴
  own: 吃东西前爱洗一洗 | 被叫作干脆面

黄鼠狼:
  is: animal smelly wild rural idiom mammal legs4 tail furry
  brings: 拜年, 鸡, 放屁, 大仙, 讨封, 偷, 鼬, 毛笔, 细长, 没安好心, 动物, 毛, 尾巴
  own: 给鸡拜过年 | 急了会放臭气

水獭:
  is: animal swim cute predator mammal legs4 tail furry
  brings: 牵手, 抓鱼, 石头, 河, 搓脸, 油亮, 贝壳, 仰泳, 嘤嘤, 水族馆, 动物, 毛, 尾巴
  own: 抓鱼是把好手 | 总被认成河狸

大雁:
  is: animal herd autumn poetry bird wings eggs fly
  brings: 南飞, 人字, 塔, 候鸟, 迁徙, 鸿, 传书, 排队, 拔毛, 飞, 羽毛, 嘴, 一字
  own: 一会排成人字 | 西安有它的塔

火烈鸟:
  is: animal pink pretty herd zoo bird wings eggs fly
  brings: 单腿, 长腿, 粉红, 网红, 泳圈, 湖, 弯嘴, 非洲, 虾, 脖子, 飞, 羽毛, 嘴
  own: 爱单腿站着 | 颜色是吃出来的

丹顶鹤:
  is: animal elegant lucky zoo bird wings eggs fly
  brings: 红顶, 仙, 长寿, 长腿, 湿地, 毒, 松, 扎龙, 秃, 飞, 羽毛, 嘴, 鸡群
  own: 头上一点红 | 神仙的坐骑

蝌蚪:
  is: animal black tiny tail childhood textbook aquatic swim
  brings: 找妈妈, 青蛙, 池塘, 逗号, 音符, 长腿, 捞, 春天, 变态, 瓶子, 水, 游, 河
  own: 到处找妈妈 | 像个逗号

泥鳅:
  is: animal fish slippery long rural edible aquatic swim
  brings: 钻, 捉, 稻田, 抓不住, 池塘, 须, 儿歌, 滑头, 土, 水, 游, 河, 豆腐
  own: 怎么抓都抓不住 | 儿歌里要去捉它

海龟:
  is: animal sea shell eggs gentle aquatic swim
  brings: 沙滩, 产卵, 长寿, 汤, 塑料袋, 洄游, 鳍, 绿, 放生, 水, 游, 河, 留学
  own: 和留学回来的同音 | 上岸只为下蛋

蜥蜴:
  is: animal climb tail legs4 eggs
  brings: 爬行, 鳞片, 冷血, 断尾, 晒太阳

蟾蜍:
  is: animal swim jump small
  brings: 癞蛤蟆, 疙瘩, 天鹅肉, 有毒, 丑

飞蛾:
  is: bug fly wings animal small eggs
  brings: 扑火, 灯光, 夜里, 灰, 茧

黄蜂:
  is: bug fly wings bites animal small eggs
  brings: 蜇, 马蜂窝, 毒针, 细腰

蜈蚣:
  is: bug bites crawl scary animal small
  brings: 很多脚, 有毒, 潮湿, 泡酒

蚂蚱:
  is: bug wild animal small eggs jump
  brings: 蹦, 草丛, 秋后, 一根绳, 蝗灾

山羊:
  is: animal grazer mammal legs4
  brings: 胡子, 角, 咩, 爬坡

海狮:
  is: animal sea mammal cute aquatic swim
  brings: 顶球, 表演, 鼓掌, 胡须

鲤鱼:
  is: animal fish aquatic swim edible
  brings: 跳龙门, 红烧, 打挺, 淡水, 年画

龙虾:
  is: animal shell edible aquatic
  brings: 钳子, 波士顿, 澳洲, 大餐, 贵
