钢琴:
  is: instrument blackwhite big heavy pricey elegant foreign music skill sound
  brings: 键, 郎朗, 考级, 贝多芬, 踏板, 三角, 肖邦, 手指, 练, 弹, 学, 曲, 88
  says: instrument=是一种乐器 | blackwhite=有黑有白 | big=挺占地方 | heavy=特别沉 | pricey=买一个不便宜 | elegant=显得很有气质 | foreign=是国外传来的 | music=学音乐的都熟 | skill=得从小练 | sound=声音很好听
  own: 有八十八个键 | 郎朗的饭碗 | 脚底下还有三个踏板 | 隔一阵得请人上门调
电子琴:
  is: instrument electric blackwhite buttons modern music skill sound
  brings: 键盘, 插电, 音色, 伴奏, 雅马哈, 卡西欧, 61, 入门, 节奏, 示范曲, 弹, 学, 曲
  says: instrument=是一种乐器 | electric=得插上才能用 | blackwhite=有黑有白 | buttons=上面好多按键 | modern=古代没这东西 | music=学音乐的都熟 | skill=得练一阵 | sound=声音可大可小
  own: 能模仿各种音色 | 按一下自己会演 | 自带动次打次的伴奏 | 常搁在交叉的支架上
吉他:
  is: instrument strings wood youth cool foreign hand music skill sound
  brings: 六弦, 民谣, 和弦, 扫弦, 弹唱, 茧, 拨片, 乐队, 表白, 背, 弹, 学, 曲
  says: instrument=是一种乐器 | strings=上面有弦 | wood=多半是木头的 | youth=年轻人爱学 | cool=会这个挺帅 | foreign=是国外传来的 | hand=手指得灵活 | music=玩音乐的都熟 | skill=得下功夫练 | sound=声音挺好听
  own: 很多男生学它为了追人 | 指尖会磨出茧 | 大横按劝退好多人 | 拨片总掉进它肚子里
尤克里里:
  is: instrument strings wood lightweight foreign hand music skill sound
  brings: 四弦, 夏威夷, 入门, 弹唱, 海边, 便携, 清新, 扫弦, 简单, 弹, 学, 曲, 小吉他
  says: instrument=是一种乐器 | strings=上面有弦 | wood=多半是木头的 | lightweight=拿着很轻 | foreign=是国外传来的 | hand=全靠手指头 | music=玩音乐的都熟 | skill=得练一阵 | sound=声音很轻快
  own: 像没长大的六弦琴 | 来自夏威夷 | 号称七天就能上手 | 抱着去海边拍照正好
小提琴:
  is: instrument strings wood elegant foreign stage music skill sound
  brings: 弓, 拉, 锯木头, 梁祝, 肩, 四弦, 松香, 帕格尼尼, 首席, 乐团, 弹, 学, 曲
  says: instrument=是一种乐器 | strings=上面有弦 | wood=是木头做的 | elegant=显得很有气质 | foreign=是国外传来的 | stage=台上常能见到 | music=学音乐的都熟 | skill=得练好多年 | sound=声音很动人
  own: 夹在下巴底下 | 初学像锯木头 | 梁祝用它最有名 | 福尔摩斯也爱来一段
大提琴:
  is: instrument strings wood elegant foreign big stage music skill sound
  brings: 低沉, 马友友, 弓, 坐着, 欧阳娜娜, 拉, 琴盒, 巴赫, 腿间, 乐团, 弹, 学, 曲
  says: instrument=是一种乐器 | strings=上面有弦 | wood=是木头做的 | elegant=显得很有气质 | foreign=是国外传来的 | big=个头不小 | stage=台上常能见到 | music=学音乐的都熟 | skill=得练好多年 | sound=声音很动人
  own: 坐飞机得给它买票 | 声音低沉 | 底下有根针撑着地 | 马友友的老伙计
二胡:
  is: instrument strings chinese traditional sad wood elders music skill sound
  brings: 阿炳, 二泉映月, 拉, 赛马, 蟒皮, 两根弦, 弓, 街头, 凄凉, 民乐, 弹, 学, 曲
  says: instrument=是一种乐器 | strings=上面有弦 | chinese=很有中国特色 | traditional=老一辈传下来的 | sad=听着有点伤感 | wood=主要是木头做的 | elders=大爷们喜欢 | music=学民乐的都熟 | skill=得练好多年 | sound=声音很好认
  own: 一响就觉得命苦 | 阿炳的代表 | 能学马叫 | 筒上蒙着蟒皮
古筝:
  is: instrument strings chinese traditional elegant wood long music skill sound
  brings: 21弦, 义甲, 高山流水, 拨, 渔舟唱晚, 汉服, 码, 横, 民乐, 摇指, 弹, 学, 曲
  says: instrument=是一种乐器 | strings=上面有弦 | chinese=很有中国特色 | traditional=老祖宗传下来的 | elegant=显得很有气质 | wood=是木头做的 | long=长长的一个 | music=学民乐的都熟 | skill=得练好多年 | sound=声音很好听
  own: 要缠上假指甲 | 平放着拨 | 一划过去像流水 | 面上立着一排小码子
琵琶:
  is: instrument strings chinese traditional elegant wood poetry music skill sound
  brings: 半遮面, 白居易, 十面埋伏, 轮指, 反弹, 大珠小珠, 四弦, 抱, 敦煌, 枇杷, 弹, 学, 曲
  says: instrument=是一种乐器 | strings=上面有弦 | chinese=很有中国特色 | traditional=老祖宗传下来的 | elegant=显得很有气质 | wood=是木头做的 | poetry=古诗里写过 | music=学民乐的都熟 | skill=得练好多年 | sound=声音很清脆
  own: 抱着能遮半张脸 | 和一种水果同音 | 敦煌壁画里反着弹 | 形状像半个梨
笛子:
  is: instrument blown long traditional lightweight poetry music skill sound
  brings: 竹, 横, 孔, 膜, 牧童, 悠扬, 陈情, 按, 短, 民乐, 弹, 学, 曲
  says: instrument=是一种乐器 | blown=是用嘴吹的 | long=细细长长的 | traditional=老祖宗传下来的 | lightweight=拿着很轻 | poetry=古诗里常写 | music=学民乐的都熟 | skill=得下功夫练 | sound=声音很清亮
  own: 横着拿 | 要贴一层膜 | 牧童骑着牛带着它 | 多半是竹管做的
唢呐:
  is: instrument blown loud chinese traditional rural music skill sound
  brings: 百鸟朝凤, 红白事, 喇叭, 铜碗, 迎亲, 高亢, 升天, 民乐, 弹, 学, 曲, 流氓, 送走
  says: instrument=是一种乐器 | blown=是用嘴吹的 | loud=动静特别大 | chinese=很有中国特色 | traditional=老一辈传下来的 | rural=村里见得多 | music=学民乐的都熟 | skill=得下功夫练 | sound=声音很好认
  own: 从满月吹到头七 | 它一响别的都听不见 | 百鸟朝凤靠它 | 前头有个铜碗
口琴:
  is: instrument blown small carry metal retro mouth music skill sound
  brings: 吸, 孔, 簧片, 布鲁斯, 民谣, 口水, 十孔, 含, 口袋, 悠扬, 弹, 学, 曲
  says: instrument=是一种乐器 | blown=是靠吹的 | small=个头很小 | carry=能揣兜里 | metal=外壳是金属的 | retro=有点年代感 | mouth=得用到嘴 | music=玩音乐的都熟 | skill=得练一阵 | sound=声音挺好认
  own: 吸气也能出声 | 像在啃玉米 | 侧面一排小方格 | 民谣歌手架在脖子上
萨克斯:
  is: instrument blown metal shiny curved foreign music skill sound
  brings: 爵士, 金色, 打烊, 肯尼基, 哨片, 大爷, 管, 慵懒, 弹, 学, 曲, 烟斗, 回家
  says: instrument=是一种乐器 | blown=是用嘴吹的 | metal=是金属做的 | shiny=亮闪闪的 | curved=身子弯弯的 | foreign=是国外传来的 | music=玩音乐的都熟 | skill=得下功夫练 | sound=声音很有味道
  own: 商场打烊常放它 | 像个大烟斗 | 爵士里少不了它 | 退休大爷的新宠
小号:
  is: instrument blown metal shiny loud foreign music skill sound
  brings: 铜管, 三个键, 冲锋, 军乐, 喇叭, 账号, 嘹亮, 腮帮, 爵士, 起床, 弹, 学, 曲
  says: instrument=是一种乐器 | blown=是用嘴吹的 | metal=是金属做的 | shiny=亮闪闪的 | loud=动静特别大 | foreign=是国外传来的 | music=学音乐的都熟 | skill=得下功夫练 | sound=声音很好认
  own: 备用账户也这么叫 | 只有三个按键 | 军乐队里最抢耳 | 衣服尺码也这么叫
架子鼓:
  is: instrument struck loud cool big foreign stage music skill sound
  brings: 鼓棒, 镲, 乐队, 节奏, 动次打次, 扰民, 踩, 摇滚, 鼓手, 转棒, 弹, 学, 曲
  says: instrument=是一种乐器 | struck=得敲才响 | loud=动静特别大 | cool=玩起来特别帅 | big=挺占地方 | foreign=是国外传来的 | stage=台上常能见到 | music=玩音乐的都熟 | skill=得下功夫练 | sound=声音很带劲
  own: 手脚都不闲着 | 总坐在乐队最后面 | 耍帅就转两下棒 | 一整套还带好几片镲
锣:
  is: instrument struck loud round metal chinese traditional music sound
  brings: 敲, 鼓, 铜, 打更, 开道, 耍猴, 哐, 喧天, 上市, 破, 弹, 学, 曲
  says: instrument=是一种乐器 | struck=得敲才响 | loud=动静特别大 | round=圆圆的 | metal=是金属做的 | chinese=很有中国特色 | traditional=老一辈传下来的 | music=民乐里用得上 | sound=声音很好认
  own: 公司上市要敲一下 | 破了用来形容嗓子 | 耍猴的开场先用它 | 县太爷出门靠它开道
手风琴:
  is: instrument retro foreign hand music skill sound
  brings: 拉, 风箱, 俄罗斯, 喀秋莎, 背, 键盘, 褶, 莫斯科, 李健, 开合, 弹, 学, 曲
  says: instrument=是一种乐器 | retro=很有年代感 | foreign=是国外传来的 | hand=十个指头都得忙 | music=学音乐的都熟 | skill=得下功夫练 | sound=声音很好认
  own: 一拉一合像在呼吸 | 很有苏联味 | 像把书包背在胸前 | 中间全是褶子
相声:
  is: show funny chinese traditional sound tv ticket stage
  brings: 郭德纲, 德云社, 捧哏, 逗哏, 包袱, 说学逗唱, 大褂, 于谦, 贯口, 天津, 看, 台, 演
  says: show=是一种表演 | funny=能把人逗乐 | chinese=很有中国特色 | traditional=老一辈传下来的 | sound=光听也行 | tv=电视上常见 | ticket=看现场得买票 | stage=在台上演
  own: 一个逗一个捧 | 讲究四门功课 | 穿大褂拿扇子 | 搭档的爸爸总遭殃
小品:
  is: show funny plot tv newyear chinese team stage
  brings: 赵本山, 春晚, 宋丹丹, 沈腾, 包饺子, 煽情, 陈佩斯, 卖拐, 台词, 喜剧, 看, 台, 演
  says: show=是一种表演 | funny=能把人逗乐 | plot=是有剧情的 | tv=电视上常见 | newyear=过年必看 | chinese=中国人都熟 | team=得几个人配合 | stage=在台上演
  own: 结尾总要包饺子 | 赵本山演得最多 | 宫廷玉液酒出自这儿 | 十几分钟全靠误会撑着
脱口秀:
  is: show funny youth foreign tv ticket stage
  brings: 段子, 李诞, 吐槽, 开放麦, 梗, 冒犯, 单口, 谐音, 爆灯, 话筒, 看, 台, 演
  says: show=是一种表演 | funny=能把人逗乐 | youth=年轻人爱看 | foreign=是国外传来的 | tv=节目里常能看到 | ticket=看现场得买票 | stage=在台上演
  own: 一人一麦讲段子 | 谐音梗要扣钱 | 坐第一排容易被调侃 | 李诞带火了它
京剧:
  is: show chinese traditional music elders colourful skill stage plot art
  brings: 脸谱, 国粹, 生旦净丑, 梅兰芳, 唱念做打, 霸王别姬, 水袖, 票友, 花脸, 吊嗓, 看, 台, 演
  says: show=是一种表演 | chinese=很有中国特色 | traditional=老一辈传下来的 | music=有唱有伴奏 | elders=老人家爱看 | colourful=扮相花花绿绿 | skill=得从小苦练 | stage=在台上演 | plot=是有故事的 | art=是一门艺术
  own: 看脸色就知道好坏 | 被称为国粹 | 分生旦净丑 | 一个字能拖半天
话剧:
  is: show plot ticket art seats team indoor stage
  brings: 剧场, 雷雨, 台词, 谢幕, 茶馆, 开心麻花, 排练, 现场, 幕, 孟京辉, 看, 台, 演
  says: show=是一种表演 | plot=是有故事的 | ticket=看得买票 | art=挺文艺的 | seats=得对号入座 | team=得一帮人配合 | indoor=一般在室内 | stage=在台上演
  own: 演错了不能重来 | 雷雨是经典 | 开心麻花靠它起家 | 台词得传到最后一排
魔术:
  is: show skill fun tv hand allages ticket stage
  brings: 刘谦, 变, 扑克, 奇迹, 托, 鸽子, 揭秘, 道具, 消失, 障眼法, 看, 台, 演
  says: show=是一种表演 | skill=得反复练 | fun=看着挺有意思 | tv=电视上看过 | hand=手一定得快 | allages=老少都爱看 | ticket=看专场得买票 | stage=常在台上演
  own: 接下来见证奇迹 | 说穿了就没意思 | 总怀疑那位观众是托 | 帽子里能掏出兔子
杂技:
  is: show skill danger limb thrill traditional team stage
  brings: 顶碗, 走钢丝, 叠罗汉, 吴桥, 柔术, 转盘子, 空中, 平衡, 独轮车, 捏把汗, 看, 台, 演
  says: show=是一种表演 | skill=得从小苦练 | danger=挺危险的 | limb=全身都得用上 | thrill=看着很刺激 | traditional=老一辈传下来的 | team=很讲究配合 | stage=在台上演
  own: 看得人捏把汗 | 碗都顶在头上 | 河北吴桥最出名 | 一辆自行车能上十个人
马戏:
  is: show kids ticket fun skill crowd allages
  brings: 团, 小丑, 火圈, 帐篷, 驯兽, 狮子, 大象, 巡演, 空中飞人, 猴, 看, 台, 演
  says: show=是一种表演 | kids=小孩特别爱看 | ticket=看得买票 | fun=看着挺有意思 | skill=都是练出来的 | crowd=现场很热闹 | allages=老少都能看
  own: 有动物钻火圈 | 在大帐篷里演 | 中间总有小丑串场 | 狗熊都会骑车
皮影戏:
  is: chinese traditional ancient plot manual retro art
  brings: 幕布, 灯, 影子, 驴皮, 竹签, 操纵, 陕西, 剪影, 唱, 关节, 看, 台, 演
  says: chinese=很有中国特色 | traditional=老一辈传下来的 | ancient=古时候就有 | plot=是有故事的 | manual=全靠手上功夫 | retro=很有年代感 | art=是一门民间艺术
  own: 演员都是扁的 | 隔着一块白布看 | 人物多是侧脸 | 灯一灭就没法演
芭蕾:
  is: show limb elegant foreign music skill stage
  brings: 天鹅湖, 脚尖, 踮, 舞裙, 足尖鞋, 俄罗斯, 旋转, 压腿, 胡桃夹子, 把杆, 看, 台, 演
  says: show=是一种表演 | limb=全身都得动 | elegant=特别优雅 | foreign=是国外传来的 | music=得配着音乐 | skill=得从小苦练 | stage=在台上演
  own: 全程踮着脚 | 最有名的是几只天鹅 | 能连转三十二圈 | 裙子像把撑开的伞
街舞:
  is: show limb cool youth music skill sweat stage
  brings: breaking, 嘻哈, battle, 地板, 头转, popping, 王一博, 卡点, 宽松, 炸, 看, 台, 演
  says: show=是一种表演 | limb=全身都得动 | cool=看着特别帅 | youth=年轻人喜欢 | music=得配着音乐 | skill=得下功夫练 | sweat=特别费体力 | stage=台上常能看到
  own: 能用头在地上转 | 不服就来斗一场 | 裤子都特别肥 | 有一种像浑身过电
演唱会:
  is: show music ticket fans loud crowd pricey stage
  brings: 荧光棒, 抢票, 黄牛, 大合唱, 安可, 内场, 体育场, 周杰伦, 应援, 山顶, 看, 台, 演
  says: show=是去看现场的 | music=离不开音乐 | ticket=得买票 | fans=去的多是粉丝 | loud=动静特别大 | crowd=人山人海的 | pricey=去一次不便宜 | stage=都盯着台上
  own: 花钱去听旁边人嚎 | 票几秒就没了 | 结束了齐喊安可 | 坐山顶只能看大屏
音乐节:
  is: show music ticket youth outdoor loud crowd stage
  brings: 乐队, 蹦, 草地, 迷笛, 摇滚, 阵容, 旗, 开火车, 压轴, 看, 台, 演, 草莓
  says: show=是去看演出的 | music=能听好多歌 | ticket=得买票 | youth=去的多是年轻人 | outdoor=一般在户外 | loud=动静特别大 | crowd=人山人海的 | stage=都盯着台上
  own: 在草地上蹦一天 | 一天能看十几支队伍 | 有叫草莓的有叫迷笛的 | 人群里总有人摇大旗
合唱:
  is: show music team schooldays sound skill stage
  brings: 指挥, 声部, 队形, 对口型, 黄河, 比赛, 红脸蛋, 排练, 领唱, 和声, 看, 台, 演
  says: show=是一种表演 | music=离不开音乐 | team=得一帮人齐心 | schooldays=上学时参加过 | sound=主要是听的 | skill=得反复排练 | stage=一般在台上
  own: 可以混在里面对口型 | 得看着指挥 | 按高矮站成好几排 | 总被别的声部带跑
春晚:
  is: newyear tv family chinese famous stage
  brings: 除夕, 难忘今宵, 小品, 倒计时, 央视, 赵本山, 吐槽, 主持人, 背景音, 零点, 看, 台, 演
  says: newyear=过年少不了 | tv=电视上能看到 | family=全家人一起看 | chinese=中国人都熟 | famous=没人不知道 | stage=有个大舞台
  own: 年年骂年年看 | 最后总是同一首歌 | 常当打麻将的背景音 | 快到零点一起倒数
舞狮:
  is: show chinese traditional lucky team limb loud festive
  brings: 锣鼓, 开业, 采青, 黄飞鸿, 梅花桩, 醒, 佛山, 眨眼, 绣球, 头尾, 看, 台, 演
  says: show=是一种表演 | chinese=很有中国特色 | traditional=老一辈传下来的 | lucky=就图个吉利 | team=特别讲究配合 | limb=全身都得动 | loud=动静特别大 | festive=过节常能看到
  own: 一人当头一人当屁股 | 开业常请 | 会眨眼还会跳桩 | 黄飞鸿是高手
摇滚:
  is: genre loud cool youth fans stage music sound art
  brings: 乐队, 电吉他, 崔健, 甩头, 呐喊, 汪峰, 五月天, 金属, 不死, 皮衣, 听, 歌, 唱
  says: genre=是一种风格 | loud=动静特别大 | cool=感觉特别酷 | youth=年轻人喜欢 | fans=有一帮铁杆 | stage=看现场最过瘾 | music=算音乐的一类 | sound=是用来听的 | art=也是一种艺术
  own: 听着想甩头 | 汪峰占半壁江山 | 崔健是老前辈 | 激动了会砸吉他
民谣:
  is: genre youth fans relax stage music sound art
  brings: 吉他, 赵雷, 成都, 姑娘, 远方, 南方, 酒馆, 宋冬野, 弹唱, 穷, 听, 歌, 唱
  says: genre=是一种风格 | youth=不少年轻人喜欢 | fans=有一帮铁杆 | relax=让人很放松 | stage=小舞台上常有 | music=算音乐的一类 | sound=是用来听的 | art=挺文艺的
  own: 总有姑娘和远方 | 一把吉他就够 | 丽江酒吧里全是 | 带火了成都一条路
说唱:
  is: genre youth cool fans foreign music sound art
  brings: rap, 押韵, freestyle, 嘻哈, diss, 金链, flow, 周杰伦, 词, 单押, 听, 歌, 唱
  says: genre=是一种风格 | youth=年轻人喜欢 | cool=感觉特别酷 | fans=有一帮铁杆 | foreign=是国外传来的 | music=算音乐的一类 | sound=是用来听的 | art=也是一种艺术
  own: 讲究押韵 | 嘴慢的来不了 | 大金链子是标配 | 有矛盾就写歌互怼
儿歌:
  is: genre kids childhood happy baby common music sound
  brings: 两只老虎, 小星星, 幼儿园, 洗脑, 摇摇车, 哄睡, 拍手, 童谣, 贝瓦, 简单, 听, 歌, 唱
  says: genre=这类作品特别多 | kids=小朋友都会 | childhood=小时候就熟 | happy=听着很欢快 | baby=带娃的天天接触 | common=到处都能碰到 | music=是有旋律的 | sound=是用来听的
  own: 两只老虎就是 | 摇摇车里总在放 | 教你爸爸的爸爸叫什么 | 一套常有三百首
交响乐:
  is: genre elegant foreign team formal stage music sound art
  brings: 指挥, 贝多芬, 命运, 乐团, 乐章, 音乐厅, 古典, 莫扎特, 燕尾服, 睡着, 听, 歌, 唱
  says: genre=这类作品不少 | elegant=显得很高雅 | foreign=是国外传来的 | team=得好多人配合 | formal=场合挺正式 | stage=在台上演 | music=是有旋律的 | sound=是用来听的 | art=是一门艺术
  own: 中途不能乱鼓掌 | 几十人看一根小棍 | 贝多芬写了九部 | 外行容易听睡着
恐怖片:
  is: genre scary thrill divisive camera video plot fun
  brings: 鬼, 贞子, 捂眼, 音效, 尖叫, 午夜凶铃, 噩梦, 厕所, 弹幕护体, 咒怨, 看, 片, 剧
  says: genre=是一种类型 | scary=挺吓人的 | thrill=特别刺激 | divisive=有人爱有人躲 | camera=是拍出来的 | video=是用来看的 | plot=是有剧情的 | fun=算一种消遣
  own: 从指缝里看 | 看完不敢上厕所 | 主角非要分头行动 | 关了声音就好多了
喜剧片:
  is: genre funny happy relax allages camera video plot fun
  brings: 周星驰, 沈腾, 笑, 贺岁, 无厘头, 憨豆, 包袱, 卓别林, 内核, 开心, 看, 片, 剧
  says: genre=是一种类型 | funny=能把人逗乐 | happy=看完心情好 | relax=特别解压 | allages=老少都合适 | camera=是拍出来的 | video=是用来看的 | plot=是有故事的 | fun=挺能打发时间
  own: 据说内核是悲伤 | 周星驰最拿手 | 沈腾一露脸就成了 | 春节档少不了
科幻片:
  is: genre hightech camera video plot fun
  brings: 流浪地球, 外星人, 特效, 未来, 星际穿越, 飞船, 阿凡达, 机器人, 时空, 诺兰, 看, 片, 剧
  says: genre=是一种类型 | hightech=里面技术特别先进 | camera=是拍出来的 | video=是用来看的 | plot=是有剧情的 | fun=挺能打发时间
  own: 特效最烧钱 | 讲的多是未来 | 外星人总爱去纽约 | 解释不了就说量子力学
武侠片:
  is: genre chinese retro camera video plot fun
  brings: 江湖, 轻功, 金庸, 剑, 大侠, 客栈, 门派, 秘籍, 威亚, 徐克, 看, 片, 剧
  says: genre=是一种类型 | chinese=很有中国特色 | retro=以前特别火 | camera=是拍出来的 | video=是用来看的 | plot=是有剧情的 | fun=挺能打发时间
  own: 人人都会飞檐走壁 | 客栈总被砸 | 掉下悬崖必得秘籍 | 演员整天吊威亚
动画片:
  is: genre kids childhood tv video plot fun
  brings: 卡通, 配音, 少儿频道, 宫崎骏, 喜羊羊, 放学, 主题曲, 二次元, 迪士尼, 番, 看, 片, 剧
  says: genre=是一种类型 | kids=小孩特别爱 | childhood=小时候天天看 | tv=电视上常放 | video=是用来看的 | plot=是有剧情的 | fun=挺能打发时间
  own: 放学赶回家就为它 | 角色全靠配音 | 主角几十年长不大 | 被压扁了还能弹回来
纪录片:
  is: genre camera tv serious video modern
  brings: 舌尖, 动物世界, 旁白, 真实, bbc, 解说, 赵忠祥, 自然, 历史, 航拍, 看, 片, 剧
  says: genre=是一种类型 | camera=是拍出来的 | tv=电视上常放 | serious=内容挺正经 | video=是用来看的 | modern=古代没这个
  own: 旁白声音特别稳 | 舌尖系列最馋人 | 为一个镜头蹲几个月 | 里面的人都不是演员
偶像剧:
  is: genre couple tv women youth camera video plot fun
  brings: 霸道总裁, 男主, 撒糖, 流星花园, 玛丽苏, 误会, 壁咚, 灰姑娘, 男二, 慢镜头, 看, 片, 剧
  says: genre=是一种类型 | couple=少不了谈恋爱 | tv=电视上常放 | women=女生更爱看 | youth=年轻人看得多 | camera=是拍出来的 | video=是用来看的 | plot=是有故事的 | fun=挺能打发时间
  own: 摔倒必定亲上 | 总裁总爱上普通人 | 男二永远最深情 | 一吵架就下大雨
宫斗剧:
  is: genre royal tv women chinese camera video plot fun
  brings: 甄嬛传, 娘娘, 皇上, 麝香, 后宫, 争宠, 冷宫, 小主, 滴血验亲, 华妃, 看, 片, 剧
  says: genre=是一种类型 | royal=跟皇家有关 | tv=电视上常放 | women=女生更爱看 | chinese=很有中国特色 | camera=是拍出来的 | video=是用来看的 | plot=情节一环套一环 | fun=挺能打发时间
  own: 我大概活不过两集 | 人人都想怀上孩子 | 麝香的出场率特别高 | 嘴上姐姐妹妹背后下毒
综艺:
  is: genre tv funny relax fans camera video fun
  brings: 真人秀, 跑男, 嘉宾, 快乐大本营, 剧本, 剪辑, 游戏, 下饭, 导师, 花字, 看, 片, 剧
  says: genre=是一种类型 | tv=电视上常放 | funny=经常挺搞笑 | relax=看着不费脑 | fans=好多人追着看 | camera=是拍出来的 | video=是用来看的 | fun=特别能打发时间
  own: 明星玩游戏给你看 | 总被怀疑有剧本 | 一个镜头回放三遍 | 中途总要念赞助商
小说:
  is: reading plot fun addictive lengthy create common
  brings: 网文, 连载, 章节, 作者, 穿越, 完结, 熬夜, 言情, 起点, 催更, 看, 书, 读
  says: reading=是拿来读的 | plot=是有故事的 | fun=特别能打发时间 | addictive=一开始就停不下来 | lengthy=长的要耗好多天 | create=是人编出来的 | common=到处都能找到
  own: 火了就被拍成剧 | 总想再看一章就睡 | 最怕作者断更 | 上课压在课本底下看
漫画:
  is: pictures plot fun youth create japan common
  brings: 连载, 分镜, 海贼王, 对话框, 格子, 二次元, 单行本, 少年, 黑白, 更新, 看, 书, 读
  says: pictures=主要是看图 | plot=是有故事的 | fun=挺能打发时间 | youth=年轻人喜欢 | create=得有想象力 | japan=日本的很有名 | common=到处都能找到
  own: 一格一格地看 | 话都装在气泡里 | 有的得从右往左翻 | 老夫子就是一种
杂志:
  is: reading paper pictures info flat paid common fun
  brings: 封面, 月刊, 读者, 时尚, 订阅, 报刊亭, 意林, 期, 彩页, 理发店, 看, 书, 读
  says: reading=是拿来读的 | paper=是纸做的 | pictures=里面图不少 | info=能知道不少事 | flat=薄薄的 | paid=得花钱买 | common=以前到处都有 | fun=挺能打发时间
  own: 明星抢着上封面 | 一月来一期 | 理发店里总有几本旧的 | 读者和意林都算
报纸:
  is: reading paper info retro elders cheap flat common
  brings: 头条, 新闻, 日报, 版面, 卖, 油墨, 擦玻璃, 订, 号外, 糊墙, 看, 书, 读
  says: reading=是拿来读的 | paper=是印出来的 | info=能知道不少事 | retro=很有年代感 | elders=老人家爱看 | cheap=一两块钱就够 | flat=薄薄的 | common=以前到处都有
  own: 过一天就不值钱 | 旧的能擦玻璃 | 配杯茶能坐一上午 | 中缝登着寻人启事
唐诗:
  is: reading ancient chinese textbook art childhood traditional famous
  brings: 三百首, 李白, 杜甫, 背, 绝句, 押韵, 床前, 五言, 律, 默写, 看, 书, 读
  says: reading=是拿来读的 | ancient=有一千多年了 | chinese=中国人都熟 | textbook=课本里学过 | art=特别有文采 | childhood=小时候就接触 | traditional=老祖宗传下来的 | famous=没人不知道
  own: 熟读三百首 | 小时候被叫出来背 | 一句不是五个字就是七个 | 总和宋词一起说
童话:
  is: reading kids plot childhood happy allages
  brings: 安徒生, 格林, 公主, 王子, 从前, 睡前, 光良, 骗人, 幸福, 结局, 看, 书, 读
  says: reading=是拿来读的 | kids=小孩特别爱 | plot=是有情节的 | childhood=小时候常听 | happy=结局多半很美好 | allages=大人看也不错
  own: 开头总是很久以前 | 光良说都是骗人的 | 后妈一般都很坏 | 安徒生写了好多
红楼梦:
  is: reading plot chinese famous ancient textbook lengthy sad
  brings: 贾宝玉, 林黛玉, 曹雪芹, 大观园, 金陵十二钗, 刘姥姥, 四大名著, 贾府, 葬花, 石头记, 看, 书, 读
  says: reading=是拿来读的 | plot=故事挺复杂 | chinese=是咱中国的 | famous=没人不知道 | ancient=是古人写的 | textbook=课本里选过 | lengthy=看完要好久 | sad=看完心里难受
  own: 作者没写完 | 有门学问专研究它 | 有人含着玉出生 | 有位姥姥进园子开了眼
西游记:
  is: reading plot chinese famous ancient textbook childhood
  brings: 孙悟空, 唐僧, 取经, 妖怪, 吴承恩, 八十一难, 四大名著, 暑假, 师徒, 86版, 看, 书, 读
  says: reading=是拿来读的 | plot=故事很精彩 | chinese=是咱中国的 | famous=没人不知道 | ancient=是古人写的 | textbook=课本里选过 | childhood=小时候就熟
  own: 每年暑假都重播 | 四个人出了趟远差 | 师父总是被抓走 | 有后台的妖怪都被接走了
水浒传:
  is: reading plot chinese famous ancient textbook lengthy tv
  brings: 梁山, 一百零八, 好汉, 宋江, 武松, 招安, 施耐庵, 四大名著, 替天行道, 鲁智深, 看, 书, 读
  says: reading=是拿来读的 | plot=故事很精彩 | chinese=是咱中国的 | famous=没人不知道 | ancient=是古人写的 | textbook=课本里选过 | lengthy=看完要好久 | tv=拍成过电视剧
  own: 人人都有外号 | 一百多人上了山 | 进店就要二斤牛肉 | 最后被招安了
三国演义:
  is: reading plot chinese famous ancient textbook lengthy tv brainy
  brings: 曹操, 刘备, 诸葛亮, 赤壁, 桃园, 罗贯中, 四大名著, 魏蜀吴, 分久必合, 计, 看, 书, 读
  says: reading=是拿来读的 | plot=故事很精彩 | chinese=是咱们老祖宗的 | famous=没人不知道 | ancient=是古人写的 | textbook=课本里选过 | lengthy=看完要好久 | tv=拍成过电视剧 | brainy=里面全是计谋
  own: 分久必合合久必分 | 开头有人在桃园拜把子 | 箭不够就去借 | 主题曲唱滚滚长江
甄嬛传:
  is: plot tv royal women chinese lengthy video famous catchphrase
  brings: 华妃, 皇上, 孙俪, 臣妾做不到, 果郡王, 一丈红, 熹贵妃, 纯元, 安陵容, 下饭, 看过, 经典, 演
  says: plot=剧情很抓人 | tv=电视上常重播 | royal=跟皇家有关 | women=女生更爱看 | chinese=是国产的 | lengthy=看完要好久 | video=是用来看的 | famous=基本都知道 | catchphrase=好多台词成了梗
  own: 臣妾做不到啊 | 被观众盘了十几年 | 滴血验亲那段最精彩 | 皇上被叫作大胖橘
还珠格格:
  is: plot tv royal childhood chinese parts video famous catchphrase
  brings: 小燕子, 紫薇, 容嬷嬷, 尔康, 皇阿玛, 琼瑶, 大明湖, 五阿哥, 香妃, 暑假, 看过, 经典, 演
  says: plot=剧情很抓人 | tv=电视上常重播 | royal=跟皇家有关 | childhood=小时候看过 | chinese=是国产的 | parts=拍了不止一部 | video=是用来看的 | famous=基本都知道 | catchphrase=好多台词成了梗
  own: 有位嬷嬷爱扎针 | 大明湖畔的旧事 | 有位妃子能招蝴蝶 | 发明了跪得容易
武林外传:
  is: plot tv funny chinese retro childhood video famous catchphrase
  brings: 同福客栈, 佟湘玉, 白展堂, 葵花点穴手, 排山倒海, 秀才, 郭芙蓉, 七侠镇, 额滴神, 情景, 看过, 经典, 演
  says: plot=故事挺有意思 | tv=电视上常重播 | funny=特别搞笑 | chinese=是国产的 | childhood=小时候看过 | video=是用来看的 | famous=基本都知道 | catchphrase=好多台词成了梗
  own: 故事都在一家客栈 | 掌柜说陕西话 | 跑堂的会点穴 | 秀才把人给说死了
泰坦尼克号:
  is: plot sea couple sad foreign video famous catchphrase
  brings: 杰克, 露丝, 冰山, 沉船, 你跳我也跳, 船头, 海洋之心, 小李子, 我心永恒, 木板, 看过, 经典, 演
  says: plot=故事很动人 | sea=跟大海有关 | couple=里面有段爱情 | sad=看完特别难受 | foreign=是国外的 | video=是用来看的 | famous=全世界都知道 | catchphrase=有句台词人人会
  own: 船头那个姿势人人学 | 你跳我也跳 | 那块木板到底够不够大 | 男主的票是赢来的
流浪地球:
  is: plot space chinese hightech parts video famous catchphrase
  brings: 刘慈欣, 吴京, 发动机, 木星, moss, 道路千万条, 科幻, 太阳, 地下城, 郭帆, 看过, 经典, 演
  says: plot=剧情挺震撼 | space=跟宇宙有关 | chinese=是国产的 | hightech=里面科技感很足 | parts=拍了不止一部 | video=是用来看的 | famous=基本都知道 | catchphrase=有句台词特别洗脑
  own: 带着家园一起跑路 | 道路千万条 | 最后把木星点着了 | 原著是刘慈欣的
大话西游:
  is: plot funny couple retro chinese sad video famous catchphrase
  brings: 至尊宝, 紫霞, 周星驰, 一万年, 月光宝盒, 七彩祥云, 一生所爱, 紧箍, 朱茵, 像条狗, 看过, 经典, 演
  says: plot=故事挺绕的 | funny=特别搞笑 | couple=里面有段爱情 | chinese=是华语的 | sad=看到最后想哭 | video=是用来看的 | famous=基本都知道 | catchphrase=有段台词人人会背
  own: 期限是一万年 | 盖世英雄会踩着云来 | 结尾说他好像一条狗 | 有个宝盒能让时光倒流
书法:
  is: art write chinese traditional skill elders quiet
  brings: 毛笔, 王羲之, 楷, 草, 宣纸, 墨, 临摹, 兰亭序, 字帖, 练, 画, 作品, 手
  says: art=是一门艺术 | write=得动笔 | chinese=很有中国特色 | traditional=老祖宗传下来的 | skill=得练好多年 | elders=老人家特别爱 | quiet=得静下心来
  own: 越草越看不懂 | 王羲之最有名 | 大爷蘸水在地上练 | 入门先临帖
油画:
  is: art pictures foreign colourful skill wall pricey create
  brings: 颜料, 画布, 梵高, 蒙娜丽莎, 莫奈, 厚涂, 画框, 刮刀, 西方, 拍卖, 画, 作品, 手
  says: art=是一门艺术 | pictures=是用眼睛欣赏的 | foreign=是国外传来的 | colourful=色彩很丰富 | skill=得练好多年 | wall=常挂在墙上 | pricey=名家的特别贵 | create=得有想法
  own: 近看一团糟远看很美 | 颜料干得很慢 | 梵高的向日葵就是 | 有时直接拿刮刀抹
国画:
  is: art pictures chinese traditional skill paper elegant create
  brings: 水墨, 山水, 留白, 齐白石, 宣纸, 毛笔, 写意, 印章, 花鸟, 卷轴, 画, 作品, 手
  says: art=是一门艺术 | pictures=是用眼睛欣赏的 | chinese=是咱们自己的东西 | traditional=老祖宗传下来的 | skill=得练好多年 | paper=一般在纸上 | elegant=特别雅致 | create=得有想法
  own: 讲究留白 | 最后要盖个红章 | 分工笔和写意 | 最爱梅兰竹菊
素描:
  is: art pictures skill paper manual grey
  brings: 铅笔, 石膏, 阴影, 线条, 美术生, 静物, 橡皮, 明暗, 艺考, 排线, 画, 作品, 手
  says: art=算一门艺术 | pictures=是画出来的 | skill=得反复练 | paper=一般在纸上 | manual=全靠一双手 | grey=看着灰灰的
  own: 常对着石膏练 | 弄得手侧一片黑 | 先眯着眼拿笔比一比 | 铅笔得备一大把
涂鸦:
  is: art pictures street colourful youth cool create
  brings: 喷漆, 街头, 乱画, 墙, 嘻哈, 班克斯, 字母, 随手, 课本, 喷罐, 画, 作品, 手
  says: art=也算一种艺术 | pictures=是画出来的 | street=街头能见到 | colourful=花花绿绿的 | youth=年轻人喜欢 | cool=看着挺酷 | create=想怎么来都行
  own: 拿喷漆在墙上来 | 城管不太喜欢 | 字母都胖得认不出 | 小孩在家干这个要挨揍
雕塑:
  is: art hard skill park create heavy decor manual
  brings: 大卫, 维纳斯, 思想者, 石膏, 铜, 刻, 广场, 立体, 罗丹, 一动不动, 画, 作品, 手
  says: art=是一门艺术 | hard=摸着硬邦邦 | skill=很看功夫 | park=公园里常见 | create=得有想法 | heavy=一般特别沉 | decor=摆着好看 | manual=靠手一点点做
  own: 有个断了胳膊的最出名 | 一个姿势保持千年 | 总有一处被游客摸得发亮 | 有个托着下巴在思考
剪纸:
  is: art paper red chinese traditional manual decor newyear
  brings: 窗花, 剪刀, 对折, 镂空, 双喜, 非遗, 贴, 奶奶, 图案, 展开, 画, 作品, 手
  says: art=是一门民间艺术 | paper=材料薄薄一张 | red=多半是红的 | chinese=很有中国特色 | traditional=老一辈传下来的 | manual=手得巧 | decor=能当装饰 | newyear=过年常见
  own: 展开那一刻才知道样子 | 过年贴窗上 | 完了一地碎屑 | 双喜字是入门款
折纸:
  is: art paper manual childhood skill solo
  brings: 千纸鹤, 飞机, 星星, 小船, 对折, 手工课, 青蛙, 东南西北, 痕, 正方形, 画, 作品, 手
  says: art=也算一门艺术 | paper=材料薄薄一张 | manual=手得巧 | childhood=小时候玩过 | skill=复杂的得练 | solo=一个人就行
  own: 能变出鹤和飞机 | 不用剪也不用粘 | 东南西北就是这么来的 | 教程看到一半就跟不上
刺绣:
  is: art manual traditional chinese skill lengthy pretty
  brings: 针线, 十字, 苏, 鸳鸯, 绷子, 荷包, 丝线, 双面, 花, 女红, 画, 作品, 手
  says: art=是一门艺术 | manual=手得巧 | traditional=老一辈传下来的 | chinese=很有中国特色 | skill=得练好多年 | lengthy=特别耗时间 | pretty=成品很漂亮
  own: 一针一线出图案 | 苏州的最有名 | 先把布绷在圆框上 | 古代小姐爱做鸳鸯
陶艺:
  is: art manual skill create traditional lengthy
  brings: 泥, 拉坯, 转盘, 窑, 景德镇, 釉, 人鬼情未了, 杯子, 捏, 烧, 画, 作品, 手
  says: art=做好了能进美术馆 | manual=得自己动手 | skill=很看功夫 | create=得有点想法 | traditional=老祖宗传下来的 | lengthy=挺耗时间
  own: 高级的玩泥巴 | 手一抖就歪了 | 想做花瓶最后成了碗 | 完了还得进窑烧
蒙娜丽莎:
  is: art pictures famous foreign pricey textbook
  brings: 微笑, 达芬奇, 卢浮宫, 眉毛, 神秘, 油画, 眼泪, 肖像, 被盗, 防弹玻璃, 画, 作品, 手
  says: art=是件艺术品 | pictures=是画出来的 | famous=全世界都知道 | foreign=是国外的 | pricey=多少钱都买不到 | textbook=课本里见过
  own: 笑得很神秘 | 好像没有眉毛 | 走到哪都像在看你 | 住在卢浮宫
青花瓷:
  is: art blue fragile chinese traditional pretty
  brings: 周杰伦, 景德镇, 天青色, 烟雨, 古董, 花瓶, 釉, 元代, 方文山, 窑, 画, 作品, 手
  says: art=算是艺术品 | blue=上面带蓝色 | fragile=特别怕摔 | chinese=很有中国特色 | traditional=老祖宗传下来的 | pretty=特别好看
  own: 周杰伦唱过 | 在等一场烟雨 | 景德镇的最有名 | 元代的能拍出天价
话筒:
  is: stage held electric music gadget loud
  brings: 麦克风, 唱歌, 喂喂, ktv, 主持, 啸叫, 采访, 递, 无线, 拍, 演出, 台, 用
  says: stage=台上少不了 | held=拿在手里用 | electric=得有电才行 | music=唱歌用得上 | gadget=算电子产品 | loud=动静可以很大
  own: 用前先喂两声 | 有人拿到就不撒手 | 离音箱太近会尖叫 | 记者总往人嘴边递
荧光棒:
  is: light held colourful night cheap long
  brings: 演唱会, 挥, 应援, 掰, 海, 手环, 发光, 场控, 摇, 一次性, 演出, 台, 用
  says: light=它会亮 | held=拿在手里用 | colourful=什么颜色都有 | night=晚上才好看 | cheap=一般花不了几个钱 | long=长长的一根
  own: 掰一下才亮 | 几万人一起挥 | 细的能弯成手环 | 第二天就暗了
面具:
  is: face worn variety decor ancient kids
  brings: 舞会, 遮, 变脸, 伪装, 蒙面, 摘下, 万圣节, 痛苦, 奥特曼, 身份, 演出, 台, 用
  says: face=用在脸上 | worn=是戴着的 | variety=样式特别多 | decor=也能挂着当装饰 | ancient=古时候就有 | kids=小孩挺喜欢
  own: 成年人都有一副 | 戴上就认不出是谁 | 眼睛那儿挖两个洞 | 三星堆出过黄金的
奥斯卡:
  is: famous foreign formal tv event art
  brings: 小金人, 颁奖, 影帝, 红毯, 好莱坞, 提名, 最佳, 小李子, 感言, 欠, 演出, 台, 用
  says: famous=全世界都知道 | foreign=是国外的 | formal=场面很正式 | tv=电视上看过 | event=有一整套流程 | art=跟文艺圈有关
  own: 奖品是个小金人 | 戏多的人被说欠一座 | 小李子陪跑好多年 | 有人上台扇过耳光
木鱼:
  is: instrument wood faith small traditional sound struck
  brings: 和尚, 功德, 念经, 寺庙, 笃笃, 槌, 加一, 静心, 脑袋, 敲, 响, 节奏, 电子
  says: instrument=也算一种乐器 | wood=是树做的 | faith=跟信仰有关 | small=一般个头不大 | traditional=老早就传下来了 | sound=声音很好认 | struck=得敲才响
  own: 敲一下功德加一 | 名字像水产 | 和尚念经的伴奏 | 现在还有电子版的
快板:
  is: instrument chinese traditional held skill sound struck
  brings: 竹, 天津, 打, 数来宝, 狗不理, 顺口溜, 曲艺, 呱嗒, 押韵, 夸, 敲, 响, 节奏
  says: instrument=也算一种乐器 | chinese=很有中国特色 | traditional=老一辈传下来的 | held=拿在手里用 | skill=得下功夫练 | sound=声音很脆 | struck=得打才响
  own: 一打起来就要夸包子 | 几片竹子在手里翻 | 天津人最拿手 | 配的词句句押韵
大鼓:
  is: instrument loud big traditional music sound struck
  brings: 槌, 牛皮, 咚咚, 锣, 退堂, 鸣冤, 红, 助威, 蒙, 擂, 敲, 响, 节奏
  says: instrument=是一种乐器 | loud=动静特别响 | big=个头不小 | traditional=老祖宗传下来的 | music=乐队里用得上 | sound=声音很好认 | struck=得敲才响
  own: 有一种叫退堂的 | 肚里空空皮绷得紧 | 槌上常系着红绸 | 衙门口摆一面喊冤用
海报:
  is: pictures paper wall flat info decor
  brings: 宣传, 电影, 贴, 明星, 设计, 招新, 卷, 签名, 易拉宝, 卧室, 看, 听, 作品
  says: pictures=主要是看图 | paper=一般是纸的 | wall=常在墙上 | flat=薄薄一张 | info=上面有不少信息 | decor=能当装饰
  own: 电影没上它先上 | 小时候贴满卧室 | 明星为站中间争破头 | 买专辑常送一张卷着的
专辑:
  is: art music paid youth memory variety
  brings: 歌手, 发行, 主打歌, 唱片, 封面, 销量, 数字, 十首, 周杰伦, 签售, 看, 听, 作品
  says: art=算是文艺作品 | music=跟音乐分不开 | paid=一般得花钱 | youth=年轻人爱买 | memory=装着不少回忆 | variety=什么风格都有
  own: 歌迷催了好几年 | 里面有首主打 | 一张差不多十首 | 现在多是数字版
歌词:
  is: art music reading create write unseen
  brings: 方文山, 忘, 押韵, 抄, 副歌, 填, 听错, 字幕, 本, 哼, 看, 听, 作品
  says: art=挺文艺的 | music=跟音乐分不开 | reading=是一行行的字 | create=得有点才华 | write=是人写出来的 | unseen=记在脑子里就行
  own: 忘了就哼过去 | 上学时抄了一整本 | 周杰伦的总听不清 | 林夕是这行的高手
散文:
  is: reading create
  brings: 形散神不散, 抒情, 朱自清, 随笔
  says: reading=是拿来读的 | create=得有点才情
  own: 朱自清的最有名 | 老师说它的神是聚的
电影:
  is: genre tv video
  brings: 银幕, 票房, 导演, 两小时
  says: genre=分好多类型 | tv=家里客厅也能放 | video=是用来看的
  own: 配爆米花正好 | 结束了还等彩蛋
电视剧:
  is: genre camera video fun plot
  brings: 一集集, 追, 大结局, 更新
  says: genre=分好多类型 | camera=是拍出来的 | video=是用来看的 | fun=特别能打发时间 | plot=是有故事的
  own: 动不动就四五十集 | 总卡在关键处放片尾曲
贝斯:
  is: instrument strings foreign hand music skill
  brings: 低音, 四根弦, 乐队, 听不见
  says: instrument=是一种乐器 | strings=上面有弦 | foreign=是国外传来的 | hand=手指得有劲 | music=玩音乐的都熟 | skill=得下功夫练
  own: 总被认成吉他 | 乐队里最常被开玩笑
古琴:
  is: instrument strings chinese traditional elegant wood music
  brings: 七弦, 高山流水, 知音, 文人
  says: instrument=是一种乐器 | strings=上面有弦 | chinese=很有中国特色 | traditional=老祖宗传下来的 | elegant=特别雅致 | wood=是木头做的 | music=学民乐的都熟
  own: 诸葛亮在空城上弹过 | 伯牙为知音摔了它
箫:
  is: instrument blown traditional music skill sound
  brings: 竖着吹, 低沉, 竹, 幽怨
  says: instrument=是一种乐器 | blown=是用嘴吹的 | traditional=老祖宗传下来的 | music=学民乐的都熟 | skill=得下功夫练 | sound=声音很悠远
  own: 得竖着拿 | 黄药师随身带一支
鼓:
  is: instrument loud round traditional music sound struck
  brings: 咚咚, 敲, 节奏, 蒙皮
  says: instrument=是一种乐器 | loud=动静特别大 | round=一般圆圆的 | traditional=老祖宗传下来的 | music=乐队里少不了 | sound=声音很好认 | struck=得敲才响
  own: 被瞒着就说蒙在它里面 | 它一停花就不传了
