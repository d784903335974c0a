钢琴:
  is: instrument blackwhite big heavy pricey elegant foreign music skill sound
  brings: 键, 郎朗, 考级, 贝多芬, 踏板, 三角, 肖邦, 手指, 练, 弹, 学, 曲, 88
  own: 有八十八个键 | 郎朗的饭碗

电子琴:
  is: instrument electric blackwhite buttons modern music skill sound
  brings: 键盘, 插电, 音色, 伴奏, 雅马哈, 卡西欧, 61, 入门, 节奏, 示范曲, 弹, 学, 曲
  own: 能模仿各种音色 | 按一下自己会演

吉他:
  is: instrument strings wood youth cool foreign hand music skill sound
  brings: 六弦, 民谣, 和弦, 扫弦, 弹唱, 茧, 拨片, 乐队, 表白, 背, 弹, 学, 曲
  own: 很多男生学它为了追人 | 指尖会磨出茧

尤克里里:
  is: instrument strings wood lightweight foreign hand music skill sound
  brings: 四弦, 夏威夷, 入门, 弹唱, 海边, 便携, 清新, 扫弦, 简单, 弹, 学, 曲, 小吉他
  own: 像没长大的六弦琴 | 来自夏威夷

小提琴:
  is: instrument strings wood elegant foreign stage music skill sound
  brings: 弓, 拉, 锯木头, 梁祝, 肩, 四弦, 松香, 帕格尼尼, 首席, 乐团, 弹, 学, 曲
  own: 夹在下巴底下 | 初学像锯木头

大提琴:
  is: instrument strings wood elegant foreign big stage music skill sound
  brings: 低沉, 马友友, 弓, 坐着, 欧阳娜娜, 拉, 琴盒, 巴赫, 腿间, 乐团, 弹, 学, 曲
  own: 坐飞机得给它买票 | 声音低沉

二胡:
  is: instrument strings chinese traditional sad wood elders music skill sound
  brings: 阿炳, 二泉映月, 拉, 赛马, 蟒皮, 两根弦, 弓, 街头, 凄凉, 民乐, 弹, 学, 曲
  own: 一响就觉得命苦 | 阿炳的代表

古筝:
  is: instrument strings chinese traditional elegant wood long music skill sound
  brings: 21弦, 义甲, 高山流水, 拨, 渔舟唱晚, 汉服, 码, 横, 民乐, 摇指, 弹, 学, 曲
  own: 要缠上假指甲 | 平放着拨

琵琶:
  is: instrument strings chinese traditional elegant wood poetry music skill sound
  brings: 半遮面, 白居易, 十面埋伏, 轮指, 反弹, 大珠小珠, 四弦, 抱, 敦煌, 枇杷, 弹, 学, 曲
  own: 抱着能遮半张脸 | 和一种水果同音

笛子:
  is: instrument blown long traditional lightweight poetry music skill sound
  brings: 竹, 横, 孔, 膜, 牧童, 悠扬, 陈情, 按, 短, 民乐, 弹, 学, 曲
  own: 横着拿 | 要贴一层膜

唢呐:
  is: instrument blown loud chinese traditional rural music skill sound
  brings: 百鸟朝凤, 红白事, 喇叭, 铜碗, 迎亲, 高亢, 升天, 民乐, 弹, 学, 曲, 流氓, 送走
  own: 从满月吹到头七 | 它一响别的都听不见

口琴:
  is: instrument blown small carry metal retro mouth music skill sound
  brings: 吸, 孔, 簧片, 布鲁斯, 民谣, 口水, 十孔, 含, 口袋, 悠扬, 弹, 学, 曲
  own: 吸气也能出声 | 像在啃玉米

萨克斯:
  is: instrument blown metal shiny curved foreign music skill sound
  brings: 爵士, 金色, 打烊, 肯尼基, 哨片, 大爷, 管, 慵懒, 弹, 学, 曲, 烟斗, 回家
  own: 商场打烊常放它 | 像个大烟斗

小号:
  is: instrument blown metal shiny loud foreign music skill sound
  brings: 铜管, 三个键, 冲锋, 军乐, 喇叭, 账号, 嘹亮, 腮帮, 爵士, 起床, 弹, 学, 曲
  own: 备用账户也这么叫 | 只有三个按键

架子鼓:
  is: instrument struck loud cool big foreign stage music skill sound
  brings: 鼓棒, 镲, 乐队, 节奏, 动次打次, 扰民, 踩, 摇滚, 鼓手, 转棒, 弹, 学, 曲
  own: 手脚都不闲着 | 总坐在乐队最后面

锣:
  is: instrument struck loud round metal chinese traditional music sound
  brings: 敲, 鼓, 铜, 打更, 开道, 耍猴, 哐, 喧天, 上市, 破, 弹, 学, 曲
  own: 公司上市要敲一下 | 破了用来形容嗓子

手风琴:
  is: instrument retro foreign hand music skill sound
  brings: 拉, 风箱, 俄罗斯, 喀秋莎, 背, 键盘, 褶, 莫斯科, 李健, 开合, 弹, 学, 曲
  own: 一拉一合像在呼吸 | 很有苏联味

相声:
  is: show funny chinese traditional sound tv ticket stage
  brings: 郭德纲, 德云社, 捧哏, 逗哏, 包袱, 说学逗唱, 大褂, 于谦, 贯口, 天津, 看, 台, 演
  own: 一个逗一个捧 | 讲究四门功课

小品:
  is: show funny plot tv newyear chinese team stage
  brings: 赵本山, 春晚, 宋丹丹, 沈腾, 包饺子, 煽情, 陈佩斯, 卖拐, 台词, 喜剧, 看, 台, 演
  own: 结尾总要包饺子 | 赵本山演得最多

脱口秀:
  is: show funny youth foreign tv ticket stage
  brings: 段子, 李诞, 吐槽, 开放麦, 梗, 冒犯, 单口, 谐音, 爆灯, 话筒, 看, 台, 演
  own: 一人一麦讲段子 | 谐音梗要扣钱

京剧:
  is: show chinese traditional music elders colourful skill stage plot art
  brings: 脸谱, 国粹, 生旦净丑, 梅兰芳, 唱念做打, 霸王别姬, 水袖, 票友, 花脸, 吊嗓, 看, 台, 演
  own: 看脸色就知道好坏 | 被称为国粹

话剧:
  is: show plot ticket art seats team indoor stage
  brings: 剧场, 雷雨, 台词, 谢幕, 茶馆, 开心麻花, 排练, 现场, 幕, 孟京辉, 看, 台, 演
  own: 演错了不能重来 | 雷雨是经典

魔术:
  is: show skill fun tv hand allages ticket stage
  brings: 刘谦, 变, 扑克, 奇迹, 托, 鸽子, 揭秘, 道具, 消失, 障眼法, 看, 台, 演
  own: 接下来见证奇迹 | 说穿了就没意思

杂技:
  is: show skill danger limb thrill traditional team stage
  brings: 顶碗, 走钢丝, 叠罗汉, 吴桥, 柔术, 转盘子, 空中, 平衡, 独轮车, 捏把汗, 看, 台, 演
  own: 看得人捏把汗 | 碗都顶在头上

马戏:
  is: show kids ticket fun skill crowd allages
  brings: 团, 小丑, 火圈, 帐篷, 驯兽, 狮子, 大象, 巡演, 空中飞人, 猴, 看, 台, 演
  own: 有动物钻火圈 | 在大帐篷里演

皮影戏:
  is: chinese traditional ancient plot manual retro art
  brings: 幕布, 灯, 影子, 驴皮, 竹签, 操纵, 陕西, 剪影, 唱, 关节, 看, 台, 演
  own: 演员都是扁的 | 隔着一块白布看

芭蕾:
  is: show limb elegant foreign music skill stage
  brings: 天鹅湖, 脚尖, 踮, 舞裙, 足尖鞋, 俄罗斯, 旋转, 压腿, 胡桃夹子, 把杆, 看, 台, 演
  own: 全程踮着脚 | 最有名的是几只天鹅

街舞:
  is: show limb cool youth music skill sweat stage
  brings: breaking, 嘻哈, battle, 地板, 头转, popping, 王一博, 卡点, 宽松, 炸, 看, 台, 演
  own: 能用头在地上转 | 不服就来斗一场

演唱会:
  is: show music ticket fans loud crowd pricey stage
  brings: 荧光棒, 抢票, 黄牛, 大合唱, 安可, 内场, 体育场, 周杰伦, 应援, 山顶, 看, 台, 演
  own: 花钱去听旁边人嚎 | 票几秒就没了

音乐节:
  is: show music ticket youth outdoor loud crowd stage
  brings: 乐队, 蹦, 草地, 迷笛, 摇滚, 阵容, 旗, 开火车, 压轴, 看, 台, 演, 草莓
  own: 在草地上蹦一天 | 一天能看十几支队伍

合唱:
  is: show music team schooldays sound skill stage
  brings: 指挥, 声部, 队形, 对口型, 黄河, 比赛, 红脸蛋, 排练, 领唱, 和声, 看, 台, 演
  own: 可以混在里面对口型 | 得看着指挥

春晚:
  is: newyear tv family chinese famous stage
  brings: 除夕, 难忘今宵, 小品, 倒计时, 央视, 赵本山, 吐槽, 主持人, 背景音, 零点, 看, 台, 演
  own: 年年骂年年看 | 最后总是同一首歌

舞狮:
  is: show chinese traditional lucky team limb loud festive
  brings: 锣鼓, 开业, 采青, 黄飞鸿, 梅花桩, 醒, 佛山, 眨眼, 绣球, 头尾, 看, 台, 演
  own: 一人当头一人当屁股 | 开业常请

摇滚:
  is: genre loud cool youth fans stage music sound art
  brings: 乐队, 电吉他, 崔健, 甩头, 呐喊, 汪峰, 五月天, 金属, 不死, 皮衣, 听, 歌, 唱
  own: 听着想甩头 | 汪峰占半壁江山

民谣:
  is: genre youth fans relax stage music sound art
  brings: 吉他, 赵雷, 成都, 姑娘, 远方, 南方, 酒馆, 宋冬野, 弹唱, 穷, 听, 歌, 唱
  own: 总有姑娘和远方 | 一把吉他就够

说唱:
  is: genre youth cool fans foreign music sound art
  brings: rap, 押韵, freestyle, 嘻哈, diss, 金链, flow, 周杰伦, 词, 单押, 听, 歌, 唱
  own: 讲究押韵 | 嘴慢的来不了

儿歌:
  is: genre kids childhood happy baby common music sound
  brings: 两只老虎, 小星星, 幼儿园, 洗脑, 摇摇车, 哄睡, 拍手, 童谣, 贝瓦, 简单, 听, 歌, 唱
  own: 两只老虎就是 | 摇摇车里总在放

交响乐:
  is: genre elegant foreign team formal stage music sound art
  brings: 指挥, 贝多芬, 命运, 乐团, 乐章, 音乐厅, 古典, 莫扎特, 燕尾服, 睡着, 听, 歌, 唱
  own: 中途不能乱鼓掌 | 几十人看一根小棍

恐怖片:
  is: genre scary thrill divisive camera video plot fun
  brings: 鬼, 贞子, 捂眼, 音效, 尖叫, 午夜凶铃, 噩梦, 厕所, 弹幕护体, 咒怨, 看, 片, 剧
  own: 从指缝里看 | 看完不敢上厕所

喜剧片:
  is: genre funny happy relax allages camera video plot fun
  brings: 周星驰, 沈腾, 笑, 贺岁, 无厘头, 憨豆, 包袱, 卓别林, 内核, 开心, 看, 片, 剧
  own: 据说内核是悲伤 | 周星驰最拿手

科幻片:
  is: genre hightech camera video plot fun
  brings: 流浪地球, 外星人, 特效, 未来, 星际穿越, 飞船, 阿凡达, 机器人, 时空, 诺兰, 看, 片, 剧
  own: 特效最烧钱 | 讲的多是未来

武侠片:
  is: genre chinese retro camera video plot fun
  brings: 江湖, 轻功, 金庸, 剑, 大侠, 客栈, 门派, 秘籍, 威亚, 徐克, 看, 片, 剧
  own: 人人都会飞檐走壁 | 客栈总被砸

动画片:
  is: genre kids childhood tv video plot fun
  brings: 卡通, 配音, 少儿频道, 宫崎骏, 喜羊羊, 放学, 主题曲, 二次元, 迪士尼, 番, 看, 片, 剧
  own: 放学赶回家就为它 | 角色全靠配音

纪录片:
  is: genre camera tv serious video modern
  brings: 舌尖, 动物世界, 旁白, 真实, bbc, 解说, 赵忠祥, 自然, 历史, 航拍, 看, 片, 剧
  own: 旁白声音特别稳 | 舌尖系列最馋人

偶像剧:
  is: genre couple tv women youth camera video plot fun
  brings: 霸道总裁, 男主, 撒糖, 流星花园, 玛丽苏, 误会, 壁咚, 灰姑娘, 男二, 慢镜头, 看, 片, 剧
  own: 摔倒必定亲上 | 总裁总爱上普通人

宫斗剧:
  is: genre royal tv women chinese camera video plot fun
  brings: 甄嬛传, 娘娘, 皇上, 麝香, 后宫, 争宠, 冷宫, 小主, 滴血验亲, 华妃, 看, 片, 剧
  own: 我大概活不过两集 | 人人都想怀上孩子

综艺:
  is: genre tv funny relax fans camera video fun
  brings: 真人秀, 跑男, 嘉宾, 快乐大本营, 剧本, 剪辑, 游戏, 下饭, 导师, 花字, 看, 片, 剧
  own: 明星玩游戏给你看 | 总被怀疑有剧本

小说:
  is: reading plot fun addictive lengthy create common
  brings: 网文, 连载, 章节, 作者, 穿越, 完结, 熬夜, 言情, 起点, 催更, 看, 书, 读
  own: 火了就被拍成剧 | 总想再看一章就睡

漫画:
  is: pictures plot fun youth create japan common
  brings: 连载, 分镜, 海贼王, 对话框, 格子, 二次元, 单行本, 少年, 黑白, 更新, 看, 书, 读
  own: 一格一格地看 | 话都装在气泡里

杂志:
  is: reading paper pictures info flat paid common fun
  brings: 封面, 月刊, 读者, 时尚, 订阅, 报刊亭, 意林, 期, 彩页, 理发店, 看, 书, 读
  own: 明星抢着上封面 | 一月来一期

报纸:
  is: reading paper info retro elders cheap flat common
  brings: 头条, 新闻, 日报, 版面, 卖, 油墨, 擦玻璃, 订, 号外, 糊墙, 看, 书, 读
  own: 过一天就不值钱 | 旧的能擦玻璃

唐诗:
  is: reading ancient chinese textbook art childhood traditional famous
  brings: 三百首, 李白, 杜甫, 背, 绝句, 押韵, 床前, 五言, 律, 默写, 看, 书, 读
  own: 熟读三百首 | 小时候被叫出来背

童话:
  is: reading kids plot childhood happy allages
  brings: 安徒生, 格林, 公主, 王子, 从前, 睡前, 光良, 骗人, 幸福, 结局, 看, 书, 读
  own: 开头总是很久以前 | 光良说都是骗人的

红楼梦:
  is: reading plot chinese famous ancient textbook lengthy sad
  brings: 贾宝玉, 林黛玉, 曹雪芹, 大观园, 金陵十二钗, 刘姥姥, 四大名著, 贾府, 葬花, 石头记, 看, 书, 读
  own: 作者没写完 | 有门学问专研究它

西游记:
  is: reading plot chinese famous ancient textbook childhood
  brings: 孙悟空, 唐僧, 取经, 妖怪, 吴承恩, 八十一难, 四大名著, 暑假, 师徒, 86版, 看, 书, 读
  own: 每年暑假都重播 | 四个人出了趟远差

水浒传:
  is: reading plot chinese famous ancient textbook lengthy tv
  brings: 梁山, 一百零八, 好汉, 宋江, 武松, 招安, 施耐庵, 四大名著, 替天行道, 鲁智深, 看, 书, 读
  own: 人人都有外号 | 一百多人上了山

三国演义:
  is: reading plot chinese famous ancient textbook lengthy tv brainy
  brings: 曹操, 刘备, 诸葛亮, 赤壁, 桃园, 罗贯中, 四大名著, 魏蜀吴, 分久必合, 计, 看, 书, 读
  own: 分久必合合久必分 | 开头有人在桃园拜把子

甄嬛传:
  is: plot tv royal women chinese lengthy video famous catchphrase
  brings: 华妃, 皇上, 孙俪, 臣妾做不到, 果郡王, 一丈红, 熹贵妃, 纯元, 安陵容, 下饭, 看过, 经典, 演
  own: 臣妾做不到啊 | 被观众盘了十几年

还珠格格:
  is: plot tv royal childhood chinese parts video famous catchphrase
  brings: 小燕子, 紫薇, 容嬷嬷, 尔康, 皇阿玛, 琼瑶, 大明湖, 五阿哥, 香妃, 暑假, 看过, 经典, 演
  own: 有位嬷嬷爱扎针 | 大明湖畔的旧事

武林外传:
  is: plot tv funny chinese retro childhood video famous catchphrase
  brings: 同福客栈, 佟湘玉, 白展堂, 葵花点穴手, 排山倒海, 秀才, 郭芙蓉, 七侠镇, 额滴神, 情景, 看过, 经典, 演
  own: 故事都在一家客栈 | 掌柜说陕西话

泰坦尼克号:
  is: plot sea couple sad foreign video famous catchphrase
  brings: 杰克, 露丝, 冰山, 沉船, 你跳我也跳, 船头, 海洋之心, 小李子, 我心永恒, 木板, 看过, 经典, 演
  own: 船头那个姿势人人学 | 你跳我也跳

流浪地球:
  is: plot space chinese hightech parts video famous catchphrase
  brings: 刘慈欣, 吴京, 发动机, 木星, moss, 道路千万条, 科幻, 太阳, 地下城, 郭帆, 看过, 经典, 演
  own: 带着家园一起跑路 | 道路千万条

大话西游:
  is: plot funny couple retro chinese sad video famous catchphrase
  brings: 至尊宝, 紫霞, 周星驰, 一万年, 月光宝盒, 七彩祥云, 一生所爱, 紧箍, 朱茵, 像条狗, 看过, 经典, 演
  own: 期限是一万年 | 盖世英雄会踩着云来

书法:
  is: art write chinese traditional skill elders quiet
  brings: 毛笔, 王羲之, 楷, 草, 宣纸, 墨, 临摹, 兰亭序, 字帖, 练, 画, 作品, 手
  own: 越草越看不懂 | 王羲之最有名

油画:
  is: art pictures foreign colourful skill wall pricey create
  brings: 颜料, 画布, 梵高, 蒙娜丽莎, 莫奈, 厚涂, 画框, 刮刀, 西方, 拍卖, 画, 作品, 手
  own: 近看一团糟远看很美 | 颜料干得很慢

国画:
  is: art pictures chinese traditional skill paper elegant create
  brings: 水墨, 山水, 留白, 齐白石, 宣纸, 毛笔, 写意, 印章, 花鸟, 卷轴, 画, 作品, 手
  own: 讲究留白 | 最后要盖个红章

素描:
  is: art pictures skill paper manual grey
  brings: 铅笔, 石膏, 阴影, 线条, 美术生, 静物, 橡皮, 明暗, 艺考, 排线, 画, 作品, 手
  own: 常对着石膏练 | 弄得手侧一片黑

涂鸦:
  is: art pictures street colourful youth cool create
  brings: 喷漆, 街头, 乱画, 墙, 嘻哈, 班克斯, 字母, 随手, 课本, 喷罐, 画, 作品, 手
  own: 拿喷漆在墙上来 | 城管不太喜欢

雕塑:
  is: art hard skill park create heavy decor manual
  brings: 大卫, 维纳斯, 思想者, 石膏, 铜, 刻, 广场, 立体, 罗丹, 一动不动, 画, 作品, 手
  own: 有个断了胳膊的最出名 | 一个姿势保持千年

剪纸:
  is: art paper red chinese traditional manual decor newyear
  brings: 窗花, 剪刀, 对折, 镂空, 双喜, 非遗, 贴, 奶奶, 图案, 展开, 画, 作品, 手
  own: 展开那一刻才知道样子 | 过年贴窗上

折纸:
  is: art paper manual childhood skill solo
  brings: 千纸鹤, 飞机, 星星, 小船, 对折, 手工课, 青蛙, 东南西北, 痕, 正方形, 画, 作品, 手
  own: 能变出鹤和飞机 | 不用剪也不用粘

刺绣:
  is: art manual traditional chinese skill lengthy pretty
  brings: 针线, 十字, 苏, 鸳鸯, 绷子, 荷包, 丝线, 双面, 花, 女红, 画, 作品, 手
  own: 一针一线出图案 | 苏州的最有名

陶艺:
  is: art manual skill create traditional lengthy
  brings: 泥, 拉坯, 转盘, 窑, 景德镇, 釉, 人鬼情未了, 杯子, 捏, 烧, 画, 作品, 手
  own: 高级的玩泥巴 | 手一抖就歪了

蒙娜丽莎:
  is: art pictures famous foreign pricey textbook
  brings: 微笑, 达芬奇, 卢浮宫, 眉毛, 神秘, 油画, 眼泪, 肖像, 被盗, 防弹玻璃, 画, 作品, 手
  own: 笑得很神秘 | 好像没有眉毛

青花瓷:
  is: art blue fragile chinese traditional pretty
  brings: 周杰伦, 景德镇, 天青色, 烟雨, 古董, 花瓶, 釉, 元代, 方文山, 窑, 画, 作品, 手
  own: 周杰伦唱过 | 在等一场烟雨

话筒:
  is: stage held electric music gadget loud
  brings: 麦克风, 唱歌, 喂喂, ktv, 主持, 啸叫, 采访, 递, 无线, 拍, 演出, 台, 用
  own: 用前先喂两声 | 有人拿到就不撒手

荧光棒:
  is: light held colourful night cheap long
  brings: 演唱会, 挥, 应援, 掰, 海, 手环, 发光, 场控, 摇, 一次性, 演出, 台, 用
  own: 掰一下才亮 | 几万人一起挥

面具:
  is: face worn variety decor ancient kids
  brings: 舞会, 遮, 变脸, 伪装, 蒙面, 摘下, 万圣节, 痛苦, 奥特曼, 身份, 演出, 台, 用
  own: 成年人都有一副 | 戴上就认不出是谁

奥斯卡:
  is: famous foreign formal tv event art
  brings: 小金人, 颁奖, 影帝, 红毯, 好莱坞, 提名, 最佳, 小李子, 感言, 欠, 演出, 台, 用
  own: 奖品是个小金人 | 戏多的人被说欠一座

木鱼:
  is: instrument wood faith small traditional sound struck
  brings: 和尚, 功德, 念经, 寺庙, 笃笃, 槌, 加一, 静心, 脑袋, 敲, 响, 节奏, 电子
  own: 敲一下功德加一 | 名字像水产

快板:
  is: instrument chinese traditional held skill sound struck
  brings: 竹, 天津, 打, 数来宝, 狗不理, 顺口溜, 曲艺, 呱嗒, 押韵, 夸, 敲, 响, 节奏
  own: 一打起来就要夸包子 | 几片竹子在手里翻

大鼓:
  is: instrument loud big traditional music sound struck
  brings: 槌, 牛皮, 咚咚, 锣, 退堂, 鸣冤, 红, 助威, 蒙, 擂, 敲, 响, 节奏
  own: 有一种叫退堂的 | 肚里空空皮绷得紧

海报:
  is: pictures paper wall flat info decor
  brings: 宣传, 电影, 贴, 明星, 设计, 招新, 卷, 签名, 易拉宝, 卧室, 看, 听, 作品
  own: 电影没上它先上 | 小时候贴满卧室

专辑:
  is: art music paid youth memory variety
  brings: 歌手, 发行, 主打歌, 唱片, 封面, 销量, 数字, 十首, 周杰伦, 签售, 看, 听, 作品
  own: 歌迷催了好几年 | 里面有首主打

歌词:
  is: art music reading create write unseen
  brings: 方文山, 忘, 押韵, 抄, 副歌, 填, 听错, 字幕, 本, 哼, 看, 听, 作品
  own: 忘了就哼过去 | 上学时抄了一整本

散文:
  is: reading create
  brings: 形散神不散, 抒情, 朱自清, 随笔

电影:
  is: genre tv video
  brings: 银幕, 票房, 导演, 两小时

电视剧:
  is: genre camera video fun plot
  brings: 一集集, 追, 大结局, 更新

贝斯:
  is: instrument strings foreign hand music skill
  brings: 低音, 四根弦, 乐队, 听不见

古琴:
  is: instrument strings chinese traditional elegant wood music
  brings: 七弦, 高山流水, 知音, 文人

箫:
  is: instrument blown traditional music skill sound
  brings: 竖着吹, 低沉, 竹, 幽怨

鼓:
  is: instrument loud round traditional music sound struck
  brings: 咚咚, 敲, 节奏, 蒙皮
