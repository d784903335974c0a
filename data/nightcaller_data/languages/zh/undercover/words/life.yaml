婚礼:
  is: event couple milestone formal crowd pricey happy booking family
  brings: 新娘, 司仪, 份子钱, 戒指, 敬酒, 伴娘, 捧花, 誓词, 喜糖, 酒席, 参加, 那天, 人
  says: event=流程一套一套的 | couple=是两个人感情的事 | milestone=算得上人生大事 | formal=场面挺正式的 | crowd=现场来好多人 | pricey=办一次花不少钱 | happy=大家都喜气洋洋的 | booking=得提前好久订 | family=两边亲戚都会来
  own: 去一趟要随份子 | 司仪负责把人说哭 | 有人等着接那束花 | 主角忙得吃不上饭
生日:
  is: happy party family kids memory dine
  brings: 蛋糕, 蜡烛, 许愿, 礼物, 长寿面, 一岁, 快乐歌, 寿星, 惊喜, 星座, 参加, 那天, 人
  says: happy=那天心情特别好 | party=可以叫朋友来聚聚 | family=家里人都惦记着 | kids=小孩特别盼着 | memory=有几回我记到现在 | dine=少不了吃顿好的
  own: 银行比朋友记得准 | 要闭眼许个愿 | 有人过农历有人过阳历 | 零点就有人发祝福
葬礼:
  is: event sad formal family quiet serious
  brings: 花圈, 哀乐, 追悼, 吃席, 默哀, 遗像, 白事, 节哀, 送别, 孝, 参加, 那天, 人
  says: event=有一整套流程 | sad=想起来心里难受 | formal=得穿得庄重点 | family=亲戚都会赶过来 | quiet=没人大声说笑 | serious=这事可开不得玩笑
  own: 主角听不到大家的话 | 来的人都说节哀 | 到场的多穿黑衣服 | 要排着队去鞠躬
相亲:
  is: event duo couple adult nervous social
  brings: 介绍, 媒人, 条件, 有房有车, 催婚, 见面, 非诚勿扰, 奇葩, 加微信, 查户口, 参加, 那天, 人
  says: event=去之前得准备一下 | duo=得两个人才行 | couple=奔着找对象去的 | adult=到岁数了就轮到你 | nervous=头一回挺紧张 | social=得跟人找话聊
  own: 多半是家里安排的 | 见面先报条件 | 真人和照片差挺多 | 回来介绍人就问咋样
约会:
  is: duo couple happy weekend youth activity common
  brings: 电影, 吃饭, 打扮, 牵手, 迟到, 第一次, 送回家, 浪漫, 逛街, 烛光, 参加, 那天, 人
  says: duo=两个人刚刚好 | couple=谈恋爱少不了 | happy=想想就挺开心 | weekend=一般安排在周末 | youth=年轻人最积极 | activity=得抽空出门去做 | common=这事一点不稀奇
  own: 出门前换好几套衣服 | 吃饭看电影老三样 | 最怕带个电灯泡 | 结束了还要送到楼下
求婚:
  is: event couple milestone nervous happy duo memory
  brings: 单膝, 戒指, 嫁给我, 惊喜, 我愿意, 蜡烛, 起哄, 鲜花, 下跪, 哭, 参加, 那天, 人
  says: event=得提前好好策划 | couple=感情到位了才行 | milestone=一辈子没几回 | nervous=紧张得手心冒汗 | happy=成了能高兴好久 | duo=主角就两个人 | memory=多少年都忘不了
  own: 要跪下一条腿 | 围观的都在喊答应 | 兜里藏着个小盒子 | 就等那句我愿意
同学会:
  is: event party social dine memory adult crowd
  brings: 十年, 攀比, 叙旧, 班长, 发福, 初恋, 买单, 合影, 敬酒, 混得, 参加, 那天, 人
  says: event=得有人出来张罗 | party=一帮人聚一聚 | social=少不了一通寒暄 | dine=基本都得吃一顿 | memory=能勾起好多往事 | adult=长大了才有这事 | crowd=一来就是好几桌
  own: 混得好的最积极 | 好多人名字叫不上来 | 当年的班草发福了 | 有人专为见初恋去
聚餐:
  is: event party dine social crowd paid happy booking
  brings: aa, 点菜, 火锅, 包间, 敬酒, 买单, 随便, 拍照, 转盘, 请客, 参加, 那天, 人
  says: event=得有个人来组织 | party=人多才有意思 | social=能联络联络感情 | dine=主要就是去吃 | crowd=一帮人挺热闹 | paid=多少得花点钱 | happy=有说有笑挺开心 | booking=最好提前订个位
  own: 问吃啥都说随便 | 最后抢着结账或者平摊 | 最后一块肉没人夹 | 总有人专坐门口那位
野餐:
  is: event outdoor dine park spring photo weekend relax
  brings: 垫子, 草地, 篮子, 三明治, 水果, 蚂蚁, 格子布, 阳光, 零食, 风筝, 参加, 那天, 人
  says: event=得提前备好东西 | outdoor=得到外面去 | dine=少不了吃吃喝喝 | park=公园里常能见到 | spring=天一暖和就想去 | photo=特别容易出片 | weekend=周末可以安排上 | relax=待一下午很放松
  own: 先铺一块格子布 | 拍照比吃更重要 | 蚂蚁也会来凑热闹 | 走的时候带走垃圾
表白:
  is: activity nervous duo brief youth memory anyone awkward couple
  brings: 我喜欢你, 好人卡, 情书, 拒绝, 520, 蜡烛, 墙, 脸红, 在一起, 爱, 喜欢, 对象, 勇气
  says: activity=得鼓起勇气去做 | nervous=心都快跳出来了 | duo=是两个人之间的事 | brief=也就几句话的工夫 | youth=年轻时候干得多 | memory=过多少年都记得 | anyone=不少人都经历过 | awkward=弄不好挺尴尬 | couple=跟喜欢的人有关
  own: 可能换来一张好人卡 | 捅破那层窗户纸 | 有人专挑愚人节 | 失败了朋友都没得做
暗恋:
  is: activity unseen youth schooldays lengthy anyone memory couple
  brings: 偷看, 单相思, 秘密, 心动, 不敢说, 日记, 偶遇, 酸涩, 橘生淮南, 默默, 爱, 喜欢, 对象
  says: activity=这事我也干过 | unseen=外人看不出来 | youth=年轻时最容易这样 | schooldays=上学那会儿有过 | lengthy=能持续好几年 | anyone=很多人都经历过 | memory=到现在还记得 | couple=是感情上的事
  own: 一个人的兵荒马乱 | 对方可能永远不知道 | 故意绕路装偶遇 | 看完主页赶紧删记录
分手:
  is: activity sad duo negative anyone memory passes youth couple
  brings: 前任, 失恋, 拉黑, 不合适, 复合, 快乐, 哭, 删照片, 冷静, 甩, 爱, 喜欢, 对象
  says: activity=真做起来挺难的 | sad=心里特别难受 | duo=是两个人的事 | negative=不是什么好事 | anyone=不少人经历过 | memory=好久都忘不掉 | passes=时间长了就好了 | youth=年轻人里挺常见 | couple=感情出了问题
  own: 理由常是不合适 | 之后要删一堆照片 | 毕业季是高峰 | 从此多了个前任
离婚:
  is: activity sad duo adult serious family milestone negative
  brings: 冷静期, 民政局, 财产, 抚养权, 协议, 前妻, 证, 出轨, 官司, 净身出户, 爱, 喜欢, 对象
  says: activity=得下决心才去办 | sad=多少有点伤心 | duo=是两个人的事 | adult=成年人才会碰上 | serious=可不能随口乱提 | family=一家子都受影响 | milestone=算人生一个大转折 | negative=一般不算好事
  own: 得先冷静三十天 | 也要去领个本 | 房子归谁得说清 | 孩子跟谁是难题
异地恋:
  is: duo lengthy hardwork youth couple sad
  brings: 视频, 车票, 距离, 想念, 时差, 见面, 多喝热水, 电话, 奔赴, 手机宠物, 爱, 喜欢, 对象
  says: duo=得两个人一起坚持 | lengthy=一熬就是好几年 | hardwork=真的挺不容易 | youth=年轻人里特别多 | couple=是感情上的事 | sad=想起来挺心酸
  own: 攒了一沓车票 | 像养了个手机宠物 | 生病了只能说多喝水 | 见一面要倒数好多天
吃醋:
  is: activity emotion negative anyone passes unseen reflex couple
  brings: 嫉妒, 酸, 在乎, 前任, 占有欲, 生闷气, 坛子, 她是谁, 哄, 爱, 喜欢, 对象, 异性
  says: activity=这事我没少干 | emotion=心里不是滋味 | negative=多了可不是好事 | anyone=谁都有这种时候 | passes=哄一哄就好了 | unseen=全是心里的戏 | reflex=自己也控制不住 | couple=谈恋爱常有的事
  own: 空气里一股酸味 | 嘴上还说没事 | 说明心里在乎你 | 你去找她聊呗
牵手:
  is: activity hand duo happy common couple
  brings: 十指相扣, 手心, 出汗, 散步, 第一次, 拉, 过马路, 心跳, 成功, 苏芮, 爱, 喜欢, 对象
  says: activity=是个挺简单的动作 | hand=得把胳膊伸过去 | duo=一个人做不了 | happy=心里甜滋滋的 | common=大街上常能看到 | couple=情侣之间常有
  own: 第一次时掌心冒汗 | 可以十指相扣 | 过马路时顺势就成了 | 走着走着还晃起来
接吻:
  is: activity mouth duo happy brief couple
  brings: 亲, 初, 闭眼, 嘴唇, 法式, 踮脚, 偶像剧, 么么, 借位, 口红, 爱, 喜欢, 对象
  says: activity=是个挺亲密的动作 | mouth=得用到嘴 | duo=一个人可不行 | happy=感觉挺甜蜜 | brief=一般就一小会儿 | couple=情侣之间的事
  own: 一般会闭上眼 | 和爸妈看电视遇到最尴尬 | 之前最好别吃蒜 | 演员有时靠借位
拥抱:
  is: activity duo free happy brief social comfy
  brings: 抱抱, 张开, 温暖, 安慰, 机场, 怀里, 紧, 重逢, 熊, 五月天, 爱, 喜欢, 对象
  says: activity=是个很简单的动作 | duo=得两个人才行 | free=一分钱不用花 | happy=心里暖暖的 | brief=也就几秒钟 | social=能拉近关系 | comfy=感觉特别舒服
  own: 先张开双臂 | 难过时比说话管用 | 机场车站见得最多 | 顺便拍拍对方后背
撒娇:
  is: activity cute duo social kids women
  brings: 嗲, 好不好嘛, 卖萌, 嘟嘴, 摇胳膊, 夹子音, 好命, 哄, 嘤嘤, 爱, 喜欢, 对象, 人家
  says: activity=这招我偶尔也用 | cute=看着挺可爱 | duo=得有人吃这一套 | social=对熟人才这样 | kids=小孩天生就会 | women=女生一般更拿手
  own: 说话带波浪号 | 据说会这个的人最好命 | 拽着胳膊晃来晃去 | 好不好嘛求求你啦
吵架:
  is: activity loud duo negative anyone passes mouth
  brings: 骂, 翻旧账, 冷战, 没发挥好, 摔门, 和好, 劝, 嗓门, 拌嘴, 对错, 做, 人, 时候
  says: activity=这事能不干就不干 | loud=动静特别大 | duo=一个人闹不起来 | negative=挺伤感情的 | anyone=谁都经历过 | passes=过两天就好了 | mouth=全靠一张嘴
  own: 事后总觉得没发挥好 | 容易翻旧账 | 嗓门大不代表有理 | 最后常以摔门收场
冷战:
  is: activity duo negative anyone lengthy couple
  brings: 不说话, 不理, 低头, 赌气, 僵, 美苏, 台阶, 已读不回, 憋, 和好, 做, 人, 时候
  says: activity=这事我真不擅长 | duo=得有两方才行 | negative=特别伤感情 | anyone=很多人都经历过 | lengthy=能拖上好多天 | couple=情侣之间常有
  own: 谁先开口谁输 | 美苏也搞过 | 同一屋檐下当空气 | 有事让孩子传话
打架:
  is: activity danger duo negative limb pain
  brings: 动手, 拳头, 群殴, 赔钱, 住院, 劝, 鼻青脸肿, 放学别走, 派出所, 眼皮, 做, 人, 时候
  says: activity=这事最好别干 | danger=弄不好要出事 | duo=至少得两个人 | negative=不是什么好事 | limb=胳膊腿都用上了 | pain=完了身上挺疼
  own: 赢了坐牢输了住院 | 困了眼皮也会 | 起因可能是你瞅啥 | 旁边总有人上去拉
道歉:
  is: activity duo social anyone brief serious
  brings: 对不起, 原谅, 认错, 诚意, 错哪了, 鞠躬, 检讨, 警察, 声明, 低头, 做, 人, 时候
  says: activity=该做的时候就得做 | duo=得有个对象才行 | social=做人总得学会 | anyone=谁都有过这时候 | brief=也就一两句话 | serious=态度一定得认真
  own: 接着会被问错哪了 | 有用的话要警察干嘛 | 先低头的那个不容易 | 就盼一句没关系
撒谎:
  is: activity nervous anyone awkward common negative
  brings: 骗, 鼻子, 圆, 善意, 眼神, 拆穿, 狼来了, 心虚, 测, 借口, 做, 人, 时候
  says: activity=这事我小时候干过 | nervous=心里直打鼓 | anyone=谁都有过几回 | awkward=被发现就尴尬了 | negative=不是什么好习惯
  own: 一个得用十个来圆 | 有的是善意的 | 眼神会到处躲 | 狼来了讲的就是它
吹牛:
  is: activity mouth free anyone social common
  brings: 夸大, 想当年, 酒桌, 大话, 装, 打脸, 侃, 皮, 做, 人, 时候, 草稿, 上税
  says: activity=有人就爱干这个 | mouth=全凭一张嘴 | free=反正又不花钱 | anyone=谁都来过两句 | social=得有人听才带劲 | common=饭桌上很常见
  own: 不用打草稿也不上税 | 喝了酒更厉害 | 开口就是想当年 | 一个小目标不算啥
八卦:
  is: activity mouth social addictive anyone youth
  brings: 吃瓜, 绯闻, 听说, 别告诉别人, 茶水间, 狗仔, 传, 村口, 阵, 小道消息, 做, 人, 时候
  says: activity=闲着就爱干这个 | mouth=动动嘴就行 | social=能迅速拉近关系 | addictive=一开头就停不下来 | anyone=谁都参与过 | youth=年轻人也特来劲
  own: 开头总是别告诉别人 | 村口是情报中心 | 配把瓜子更带劲 | 当事人一来就散
拍马屁:
  is: activity social office free annoying duo
  brings: 奉承, 领导, 夸, 溜须, 讨好, 马腿, 英明, 情商, 舔, 做, 人, 时候, 彩虹
  says: activity=这事我学不来 | social=算一种人情世故 | office=职场上见得多 | free=不用花一分钱 | annoying=旁人看着挺烦 | duo=得有个对象才行
  own: 弄不好会落到腿上 | 领导听了很受用 | 张口就是您真高明 | 和珅是这行的高手
唠叨:
  is: activity mouth annoying family elders sound
  brings: 妈妈, 啰嗦, 念, 耳朵起茧, 唐僧, 反复, 为你好, 嘱咐, 碎碎念, 烦, 做, 人, 时候
  says: activity=有人天天都这样 | mouth=嘴一直不闲着 | annoying=多了真挺烦 | family=家里人最爱这样 | elders=岁数越大越厉害 | sound=隔着门都听得见
  own: 听得耳朵起茧 | 离家后反而想念 | 一件事能说八遍 | 唐僧也有这毛病
催婚:
  is: activity family newyear annoying adult couple nervous
  brings: 对象, 亲戚, 老大不小, 抱孙子, 相亲, 过年, 别人家, 单身, 年龄, 着急, 做, 人, 时候
  says: activity=有人特爱干这事 | family=多半来自家里人 | newyear=春节前后最多 | annoying=听多了真烦 | adult=到岁数就轮到你 | couple=操心的是感情问题 | nervous=弄得人压力很大
  own: 总说你老大不小了 | 过年回家躲不掉 | 谁谁家孩子都俩了 | 有人被逼得租对象
砍价:
  is: activity money shopping skill duo anyone
  brings: 便宜点, 转身就走, 老板, 对半, 妈妈, 抹零, 拼多多, 地摊, 最低, 成交, 做, 人, 时候
  says: activity=这事我妈最拿手 | money=说到底是为了钱 | shopping=买东西时用得上 | skill=是个技术活 | duo=两个人你来我往 | anyone=很多人都试过
  own: 绝招是转身就走 | 对方答应太快就亏了 | 先把东西挑一堆毛病 | 最少也得抹个零
借钱:
  is: activity money awkward social duo adult anyone serious
  brings: 还, 欠条, 在吗, 周转, 伤感情, 大爷, 利息, 手头紧, 催, 老同学, 做, 人, 时候
  says: activity=这事能不干就不干 | money=跟手头紧不紧有关 | awkward=挺不好意思开口 | social=特别考验交情 | duo=得有两方才行 | adult=成年人常碰上 | anyone=谁都可能遇到 | serious=得认真掂量掂量
  own: 开场白是在吗 | 要回来时像孙子 | 最好写张条子 | 总说下个月一定还
请客:
  is: activity money dine social party paid common
  brings: 买单, 我来, 做东, 随便点, 抢, 面子, 下次, 饭局, 破费, 升职, 做, 人, 时候
  says: activity=这事我偶尔也干 | money=得看钱包答不答应 | dine=一般就是吃一顿 | social=算是人情往来 | party=叫上几个朋友 | paid=总得破费一下 | common=朋友之间常有
  own: 嘴上说随便点 | 改天往往没下文 | 假装上厕所去结账 | 有了喜事就被起哄
送礼:
  is: activity social duo paid traditional newyear
  brings: 烟酒, 脑白金, 人情, 心意, 包装, 推辞, 上门, 鹅毛, 领导, 转手, 做, 人, 时候
  says: activity=这事挺有讲究 | social=都是人情世故 | duo=有给的有收的 | paid=多少得花点钱 | traditional=算是老规矩了 | newyear=过年的时候最多
  own: 挑的时候最头疼 | 对方会说来就来吧 | 门口推来推去半天 | 一箱奶能转好几家
拜年:
  is: activity newyear family social traditional lucky chinese
  brings: 红包, 恭喜发财, 磕头, 走亲戚, 初一, 作揖, 群发, 吉祥话, 黄鼠狼, 串门, 做, 人, 时候
  says: activity=这事我从小就干 | newyear=春节少不了 | family=先从家里长辈开始 | social=得挨个打招呼 | traditional=老一辈传下来的 | lucky=就图个吉利 | chinese=咱中国人都熟
  own: 说几句好话就有钱拿 | 黄鼠狼干这事没安好心 | 现在好多靠群发 | 有的地方还得磕头
排队:
  is: activity lengthy annoying anyone rules slow
  brings: 插队, 等, 叫号, 长龙, 先来后到, 网红店, 黄牛, 一米线, 轮到, 旁边快, 做, 人, 时候
  says: activity=这事我常干 | lengthy=特别耗时间 | annoying=想想就烦 | anyone=谁都经历过 | rules=得守规矩 | slow=半天才动一点
  own: 旁边那列总是更快 | 最恨有人加塞 | 轮到我正好卖完 | 回头看看心里就平衡了
迟到:
  is: activity time awkward anyone office nervous
  brings: 堵车, 闹钟, 扣钱, 马上到, 睡过头, 打卡, 罚站, 借口, 全勤, 做, 人, 时候, 报告
  says: activity=这事我没少干 | time=就差那么几分钟 | awkward=被撞见挺尴尬 | anyone=谁都有过几回 | office=上班族最怕 | nervous=一路上心里发慌
  own: 说快了其实刚出门 | 全勤奖就这么没了 | 只好从后门溜进去 | 住得越近越容易
熬夜:
  is: activity anyone addictive solo youth affects
  brings: 黑眼圈, 通宵, 修仙, 秃头, 猝死, 凌晨, 早睡, 夜猫子, 报复性, 肝, 做, 人, 时候
  says: activity=这事我常干 | anyone=很多人都这样 | addictive=想戒都戒不掉 | solo=一个人也挺来劲 | youth=年轻人最爱 | affects=第二天没精神
  own: 每次都说最后一回 | 一边这样一边养生 | 一看表都三点了 | 头发和肝都有意见
赖床:
  is: activity sleep comfy anyone solo morning
  brings: 五分钟, 闹钟, 被窝, 起不来, 回笼觉, 掀被子, 封印, 懒, 迟到, 中午, 做, 人, 时候
  says: activity=这事我特别擅长 | sleep=跟睡觉分不开 | comfy=那叫一个舒服 | anyone=谁都有这时候 | solo=自己一个人就行 | morning=一般在早上
  own: 再给我五分钟 | 被被窝封印了 | 闹钟按掉好几个 | 冬天尤其严重
午睡:
  is: activity sleep comfy anyone healthy everyday solo
  brings: 中午, 趴, 半小时, 手麻, 幼儿园, 折叠床, 印子, 眯, 下午, 打盹, 做, 人, 时候
  says: activity=有条件我就来一下 | sleep=得把眼睛闭上 | comfy=完了特别舒坦 | anyone=很多人有这习惯 | healthy=对身体有好处 | everyday=我每天都少不了 | solo=不用人陪
  own: 趴着醒来胳膊麻 | 不眯一会儿就犯困 | 二十分钟刚刚好 | 幼儿园里是强制的
做梦:
  is: activity sleep night unseen anyone free
  brings: 噩, 醒, 周公, 美, 说胡话, 忘, 盗, 托, 反的, 做, 人, 时候, 白日
  says: activity=这事不用学就会 | sleep=得先睡着才行 | night=多半在晚上 | unseen=别人看不见 | anyone=谁都经历过 | free=一分钱不花
  own: 醒来就忘了大半 | 据说都是反的 | 总在关键时刻被叫醒 | 周公专门管解释
梦游:
  is: activity sleep night rare solo scary
  brings: 走, 叫醒, 不记得, 半夜, 爱丽丝, 闭眼, 开门, 切西瓜, 无意识, 症, 做, 人, 时候
  says: activity=这事我可没干过 | sleep=得先睡着才行 | night=多在半夜 | rare=身边不太常见 | solo=都是一个人行动 | scary=撞见了挺吓人
  own: 据说不能叫醒 | 第二天本人全不知道 | 转一圈又躺回去了 | 醒来发现换了地方
发呆:
  is: activity quiet solo free anyone relax brief
  brings: 放空, 走神, 愣, 盯, 窗外, 上课, 出神, 晃手, 无聊, 灵魂出窍, 做, 人, 时候
  says: activity=没事我就这样 | quiet=一点声音都没有 | solo=一个人就行 | free=不用花钱 | anyone=谁都有这时候 | relax=脑子特别放松 | brief=一般就一小会儿
  own: 人在魂不在 | 别人会在你眼前晃手 | 盯着一个地方不动 | 问想啥呢说没想啥
逛街:
  is: activity shopping weekend women fun lengthy relax
  brings: 商场, 试衣服, 闺蜜, 拎包, 奶茶, 步行街, 腿酸, 男友, 橱窗, 只看不买, 做, 人, 时候
  says: activity=有空就想去 | shopping=总会买点东西 | weekend=一般周末去 | women=女生更喜欢 | fun=挺能打发时间 | lengthy=一去就是半天 | relax=还挺解压的
  own: 陪的人比买的人累 | 走两万步也不觉得 | 试了十件一件没要 | 手里总得有杯奶茶
散步:
  is: activity slow foot outdoor relax healthy free
  brings: 遛弯, 饭后, 河边, 压马路, 消食, 晚风, 聊天, 溜达, 步数, 做, 人, 时候, 九十九
  says: activity=没事就去一趟 | slow=慢悠悠的不着急 | foot=全靠两条腿 | outdoor=一般在外面 | relax=整个人很放松 | healthy=对身体有好处 | free=一分钱不花
  own: 饭后来一百下 | 没有目的地 | 大爷爱背着手 | 主要是为了消食
遛狗:
  is: activity outdoor park everyday cord common
  brings: 牵绳, 捡屎, 小区, 电线杆, 拽, 早晚, 撒欢, 项圈, 社交, 被遛, 做, 人, 时候
  says: activity=这事得有人去干 | outdoor=得到外面去 | park=公园里常见 | everyday=天天都不能落 | cord=手里得拿根绳 | common=小区里常能看到
  own: 说不清谁牵着谁 | 出门得带捡屎袋 | 见根电线杆就得停 | 碰上同行就聊半天
追剧:
  is: activity addictive fun solo member relax
  brings: 更新, 倍速, 大结局, 剧透, 熬夜, 一集, 嗑cp, 超前点播, 弹幕, 零食, 做, 人, 时候
  says: activity=闲下来我就干这个 | addictive=一开始就停不下来 | fun=特别能打发时间 | solo=一个人就挺好 | member=经常得开会员 | relax=下班后靠它放松
  own: 总说再看一集 | 最恨被人透底 | 等更新最折磨人 | 我一般开两倍速
追星:
  is: activity youth addictive paid women fun
  brings: 偶像, 应援, 演唱会, 打榜, 签名, 周边, 塌房, 接机, 爱豆, 超话, 做, 人, 时候
  says: activity=有人干这个特投入 | youth=年轻人比较多 | addictive=一入坑就出不来 | paid=多少得花点钱 | women=女生好像多一些 | fun=就是图个快乐
  own: 最怕房子塌了 | 为不认识自己的人花钱 | 会跑去机场蹲着 | 为一张签名等一天
自拍:
  is: activity camera phone solo youth brief
  brings: 美颜, 角度, 剪刀手, 前置, 滤镜, 45度, 杆, p图, 嘟嘴, 镜子, 做, 人, 时候
  says: activity=这事我偶尔也干 | camera=得对着镜头 | phone=有手机就行 | solo=一个人就能搞定 | youth=年轻人特别爱 | brief=几秒钟的事
  own: 一百张里挑一张 | 讲究四十五度 | 胳膊长的占便宜 | 不开美颜不敢看
唱歌:
  is: activity music mouth sound fun allages skill free
  brings: 跑调, ktv, 麦霸, 高音, 嗓子, 哼, 歌词, 洗澡, 破音, 五音不全, 做, 人, 时候
  says: activity=高兴了就想来一段 | music=离不开音乐 | mouth=得张嘴才行 | sound=旁边人都听得见 | fun=算是一种消遣 | allages=老的小的都喜欢 | skill=想出彩得练 | free=自己来不花钱
  own: 有人要钱有人要命 | 洗澡时发挥最好 | 高的地方上不去 | 跑调的人自己不知道
跳舞:
  is: activity music limb fun skill sweat stage allages
  brings: 节奏, 扭, 舞步, 伴, 踩脚, 蹦迪, 协调, 广场, 转圈, 压腿, 做, 人, 时候
  says: activity=高兴了就想来一段 | music=一般得配音乐 | limb=全身都得动起来 | fun=算是一种娱乐 | skill=得下功夫练 | sweat=一会儿就一身汗 | stage=台上常能看到 | allages=多大岁数都行
  own: 四肢不协调的最怕 | 得踩在点上 | 练的时候对着大镜子 | 总是踩到搭档的脚
做饭:
  is: activity chore fire everyday skill manual
  brings: 炒菜, 下厨, 菜谱, 切, 油溅, 适量, 黑暗料理, 围裙, 买菜, 糊, 做, 人, 时候
  says: activity=这事我会一点 | chore=算是家务活 | fire=一般得开火 | everyday=家里天天都有 | skill=水平差别挺大 | manual=得自己动手
  own: 最难懂的是适量 | 忙俩小时吃十分钟 | 先把围裙系上 | 油一溅我就往后躲
洗碗:
  is: activity chore water clean everyday annoying
  brings: 洗洁精, 油, 饭后, 猜拳, 泡着, 刷, 手套, 打碎, 机, 水池, 做, 人, 时候
  says: activity=这事总得有人干 | chore=算是家务活 | water=少不了用水 | clean=就为了干净 | everyday=天天都得来 | annoying=没几个人爱干
  own: 总说先泡一会儿 | 不做饭的人负责 | 弄完才发现还有口锅 | 手一滑就碎一个
大扫除:
  is: activity chore clean sweat newyear lengthy
  brings: 擦窗, 拖地, 灰, 年前, 扔, 值日, 抹布, 死角, 分工, 旧物, 做, 人, 时候
  says: activity=得下决心才动手 | chore=算是家务活 | clean=完了特别干净 | sweat=能累出一身汗 | newyear=春节前少不了 | lengthy=一弄就是一整天
  own: 总能翻出丢了的东西 | 年前必来一次 | 个子高的负责擦玻璃 | 床底下都不放过
晾衣服:
  is: activity chore manual common solo everyday
  brings: 阳台, 衣架, 太阳, 夹子, 收, 下雨, 抖, 杆, 回南天, 滴水, 做, 人, 时候
  says: activity=这事我常干 | chore=算是家务活 | manual=得自己动手 | common=家家都少不了 | solo=一个人就能搞定 | everyday=夏天几乎天天有
  own: 刚弄完就下雨 | 先抖两下再挂 | 架子总是不够用 | 最怕赶上回南天
倒垃圾:
  is: activity chore clean everyday brief solo common
  brings: 分类, 下楼, 袋, 顺手, 干湿, 桶, 漏, 扔, 定时, 厨余, 做, 人, 时候
  says: activity=这事总得有人干 | chore=算是家务活 | clean=为了家里干净 | everyday=差不多每天一回 | brief=几分钟就完事 | solo=一个人去就行 | common=家家都少不了
  own: 出门时顺手带上 | 得先分好类 | 最怕袋子半路漏了 | 回来记得套新袋
取快递:
  is: activity shopping happy brief common solo modern
  brings: 驿站, 取件码, 菜鸟, 柜, 拆, 包裹, 下楼, 丰巢, 货架, 扫码, 做, 人, 时候
  says: activity=这事我隔三差五干 | shopping=买了东西才有这事 | happy=心里美滋滋的 | brief=几分钟就搞定 | common=现在太常见了 | solo=一个人去就行 | modern=古人可没这事
  own: 要报一串码 | 去的路上最开心 | 在货架上找半天 | 放柜子里超时要钱
搬家:
  is: activity sweat hardwork adult anyone lengthy
  brings: 打包, 纸箱, 货拉拉, 乔迁, 租房, 扔, 蚂蚁, 新居, 师傅, 孟母, 做, 人, 时候
  says: activity=这事我干过几回 | sweat=特别费体力 | hardwork=折腾一回脱层皮 | adult=都是大人在操心 | anyone=很多人经历过 | lengthy=前后得忙好几天
  own: 才发现东西这么多 | 孟母干过三回 | 纸箱子堆了一地 | 完了收货地址得改
装修:
  is: activity loud pricey lengthy adult hardwork
  brings: 电钻, 甲醛, 预算, 瓷砖, 刷墙, 工头, 风格, 毛坯, 水电, 踩坑, 做, 人, 时候
  says: activity=这事特别操心 | loud=动静特别大 | pricey=花钱跟流水似的 | lengthy=一弄就是几个月 | adult=大人才管这事 | hardwork=全程盯着太累了
  own: 预算永远会超 | 邻居比你先崩溃 | 插座永远留少了 | 完了还得散半年味
买房:
  is: activity pricey milestone adult money serious nervous
  brings: 首付, 贷款, 学区, 楼盘, 中介, 平米, 六个钱包, 户型, 地段, 售楼处, 做, 人, 时候
  says: activity=这事得反复考虑 | pricey=要花一大笔 | milestone=算得上人生大事 | adult=成年人才操心 | money=先看看存款够不够 | serious=可不能随便决定 | nervous=压力特别大
  own: 掏空六个钱包 | 按平米算 | 最看重的是地段 | 中介天天来电话
学车:
  is: activity skill exam paid adult nervous lengthy outdoor
  brings: 驾校, 教练, 科目二, 倒库, 挂科, 熄火, 离合, 晒黑, 压线, 驾照, 做, 人, 时候
  says: activity=这事早晚得去 | skill=得反复练 | exam=后面还有考试 | paid=得交好几千 | adult=成年了才行 | nervous=刚上手特紧张 | lengthy=前后得几个月 | outdoor=基本都在外面
  own: 花钱去挨骂 | 最怕倒库压线 | 旁边那位脚下有刹 | 一个暑假晒黑一条胳膊
许愿:
  is: activity free solo brief anyone unseen
  brings: 流星, 蜡烛, 闭眼, 合十, 说出来不灵, 硬币, 池, 暴富, 生日, 实现, 做, 人, 时候
  says: activity=这事我每年都干 | free=一般不用花钱 | solo=自己一个人就行 | brief=也就几秒钟 | anyone=谁都试过 | unseen=都在心里进行
  own: 说出来就不灵了 | 要闭眼合掌 | 看见流星得赶紧 | 神灯给三次机会
算命:
  is: activity traditional paid divisive ancient duo
  brings: 八字, 手相, 大师, 半仙, 抽签, 天桥, 印堂, 姻缘, 风水, 墨镜, 做, 人, 时候
  says: activity=有人遇事就去 | traditional=老一辈传下来的 | paid=一般得给点钱 | divisive=有人信有人不信 | ancient=古时候就有 | duo=一个说一个听
  own: 说好的就信 | 先问你生辰八字 | 先生爱戴圆墨镜 | 总说你印堂发黑
抽奖:
  is: activity luck happy brief nervous anyone
  brings: 中, 谢谢参与, 转盘, 锦鲤, 年会, 分母, 欧皇, 箱, 转发, 做, 人, 时候, 一等
  says: activity=碰上了我就参加 | luck=全看运气 | happy=成了能乐一天 | brief=一下就见分晓 | nervous=揭晓前心怦怦跳 | anyone=谁都试过
  own: 我永远是分母 | 多半是谢谢参与 | 转盘总差那么一格 | 转发一下就有机会
鼓掌:
  is: activity hand sound brief limb happy
  brings: 拍手, 热烈, 欢迎, 喝彩, 领导, 带头, 雷鸣, 谢幕, 拍红, 做, 人, 时候, 啪啪
  says: activity=是个很简单的动作 | hand=得用到手 | sound=能听见响 | brief=一般就几秒钟 | limb=胳膊得动起来 | happy=高兴了就会这样
  own: 一个人带头全场跟上 | 一只手办不到 | 领导一停顿就该来了 | 热烈的时候像打雷
握手:
  is: activity hand duo social formal brief limb
  brings: 见面, 你好, 合作, 言和, 伸, 右手, 礼仪, 幸会, 狗, 晃, 做, 人, 时候
  says: activity=是个很简单的动作 | hand=得把胳膊伸出去 | duo=得两个人才行 | social=算一种礼节 | formal=正式场合用得多 | brief=几秒钟就完了 | limb=得上下动一动
  own: 谈成了来一下 | 狗也能学会 | 嘴里说着幸会幸会 | 对方没接就尴尬了
敬酒:
  is: activity social formal adult duo traditional
  brings: 干杯, 随意, 领导, 祝词, 一圈, 我干了, 婚宴, 罚, 以茶代, 做, 人, 时候, 杯子低
  says: activity=这事我不太擅长 | social=都是人情世故 | formal=正式场合少不了 | adult=是大人的事 | duo=得有个对象 | traditional=算是老规矩了
  own: 杯沿要比对方低 | 我干了你随意 | 站起来先说两句 | 新人得一桌一桌来
喝醉:
  is: activity adult awkward affects passes night
  brings: 断片, 吐, 耍酒疯, 没醉, 宿醉, 代驾, 真言, 晃, 前任, 醒酒, 做, 人, 时候
  says: activity=这事我有过一回 | adult=大人才会这样 | awkward=容易出洋相 | affects=特别耽误事 | passes=睡一觉就好了 | night=多半在晚上
  own: 本人坚决不承认 | 第二天有人帮你回忆 | 走不了直线 | 有人会给前任打电话
抽烟:
  is: activity smelly addictive fire adult mouth men paid
  brings: 戒, 打火机, 肺, 尼古丁, 一根, 灰, 圈, 中华, 有害, 做, 人, 时候, 二手
  says: activity=有人天天干这个 | smelly=味儿特别大 | addictive=很容易上瘾 | fire=得有火才行 | adult=小孩可不许 | mouth=得用到嘴 | men=男的比较多 | paid=一个月花不少钱
  own: 包装上就劝你别 | 戒了很多次 | 高铁一停就冲下去 | 时间长了手指发黄
摔倒:
  is: activity pain awkward anyone brief limb
  brings: 滑, 绊, 跤, 扶, 爬起来, 膝盖, 香蕉皮, 狗吃屎, 平地, 碰瓷, 做, 人, 时候
  says: activity=没人会故意这样 | pain=那一下挺疼 | awkward=被看见很丢人 | anyone=谁都有过 | brief=就一瞬间的事 | limb=整个人手忙脚乱
  own: 先看有没有人瞧见 | 在哪儿就在哪儿趴会儿 | 香蕉皮常背这个锅 | 扶不扶成了难题
堆雪人:
  is: activity winter ice outdoor kids manual fun
  brings: 胡萝卜, 围巾, 滚, 雪球, 融化, 冻手, 扫帚, 纽扣, 帽子, 冰雪奇缘, 做, 人, 时候
  says: activity=这事我每年都想干 | winter=得等到冬天 | ice=冻得手通红 | outdoor=得到外面去 | kids=小孩最喜欢 | manual=得自己动手 | fun=就是图个好玩
  own: 鼻子用胡萝卜 | 太阳一出就白忙 | 先滚一大一小两个球 | 南方的只有巴掌高
晒太阳:
  is: activity outdoor relax free comfy winter healthy elders
  brings: 暖, 补钙, 猫, 阳台, 懒洋洋, 躺椅, 黑, 墙根, 午后, 眯眼, 做, 人, 时候
  says: activity=闲着就想干这个 | outdoor=一般在外面 | relax=整个人都放松了 | free=一分钱不花 | comfy=那叫一个舒服 | winter=冬天最合适 | healthy=对身体有好处 | elders=老人家特别喜欢
  own: 猫和老人都爱 | 据说能补钙 | 搬个板凳靠墙根 | 时间长了会变黑
哭:
  is: activity eyes sad sound anyone reflex passes
  brings: 眼泪, 鼻涕, 纸巾, 红眼, 哇, 抽泣, 委屈, 感动, 洋葱, 男儿, 做, 人, 时候
  says: activity=这事不用学就会 | eyes=看眼睛就知道 | sad=多半是心里难受 | sound=有时候动静不小 | anyone=谁都有过 | reflex=想忍也忍不住 | passes=过一会儿就好了
  own: 人生做的第一件事 | 完了眼睛会肿 | 特别费纸巾 | 孟姜女最有名
笑:
  is: activity happy face sound anyone reflex
  brings: 哈哈, 微, 酒窝, 肚子疼, 憋, 十年少, 嘴角, 傻, 点低, 露齿, 做, 人, 时候
  says: activity=这事不用学就会 | happy=心情好就会这样 | face=全写在脸上 | sound=有时候会出声 | reflex=想忍都忍不住
  own: 越严肃越憋不住 | 据说能年轻十岁 | 厉害了肚子会疼 | 拍照喊茄子就为它
生气:
  is: emotion negative reflex affects unseen anyone passes common
  brings: 发火, 愤怒, 气炸, 哄, 摔, 脸红, 跺脚, 河豚, 脾气, 没事, 心里, 感觉, 情绪
  says: emotion=是一种情绪 | negative=多了对身体不好 | reflex=上来了压不住 | affects=干啥都没心情 | unseen=有时憋在心里 | anyone=谁都有这时候 | passes=过一阵就好了 | common=太平常不过了
  own: 嘴上偏说我没有 | 是拿别人的错罚自己 | 脸拉得老长 | 得有人来哄一哄
害怕:
  is: emotion negative reflex affects unseen anyone passes scary
  brings: 恐惧, 发抖, 鬼, 黑, 尖叫, 腿软, 胆小, 躲, 冷汗, 怂, 心里, 感觉, 情绪
  says: emotion=是心里的一种感觉 | negative=这滋味不好受 | reflex=自己控制不了 | affects=会影响发挥 | unseen=看不见摸不着 | anyone=谁都有这时候 | passes=缓一缓就好了 | scary=多半是被吓的
  own: 腿会发软 | 想躲进被子里 | 走夜路时容易有 | 唱首歌能壮壮胆
紧张:
  is: emotion negative reflex affects unseen anyone passes exam
  brings: 手心出汗, 心跳, 上台, 深呼吸, 结巴, 厕所, 面试, 空白, 抖, 放松, 心里, 感觉, 情绪
  says: emotion=是心里的一种感觉 | negative=这滋味不好受 | reflex=越想控制越不行 | affects=特别影响发挥 | unseen=看不见摸不着 | anyone=谁都有这时候 | passes=事过了就好了 | exam=考试前常有
  own: 总想跑厕所 | 别人劝你深呼吸 | 手心里全是汗 | 一上台就忘词
尴尬:
  is: emotion negative social reflex unseen anyone passes
  brings: 脚趾, 三室一厅, 社死, 冷场, 地缝, 认错人, 脸红, 沉默, 假笑, 癌, 心里, 感觉, 情绪
  says: emotion=是一种感受 | negative=浑身都不自在 | social=有别人在才会有 | reflex=想躲也躲不掉 | unseen=看不见摸不着 | anyone=谁都碰上过 | passes=过一会儿就好了
  own: 脚趾能抠出一套房 | 想找条地缝 | 打招呼认错了人 | 空气突然安静
害羞:
  is: emotion awkward reflex unseen anyone passes common
  brings: 脸红, 低头, 腼腆, 不好意思, 躲, 内向, 扭捏, 捂脸, 草, 社恐, 心里, 感觉, 情绪
  says: emotion=是心里的一种感觉 | awkward=被人一说更不自在 | reflex=自己控制不了 | unseen=是藏在心里的 | anyone=谁都有这时候 | passes=熟了就好了 | common=这挺正常的
  own: 不敢看人眼睛 | 有种草也这样 | 小孩会躲到妈妈身后 | 被夸两句耳朵就红
无聊:
  is: emotion negative common unseen anyone passes
  brings: 没事干, 发呆, 刷手机, 打哈欠, 闲, 没意思, 发霉, 打发, 乏味, 数, 心里, 感觉, 情绪
  says: emotion=是一种感受 | negative=这滋味不太好 | common=我经常这样 | unseen=看不见摸不着 | anyone=谁都有这时候 | passes=找点事做就好了
  own: 几个软件来回切 | 闲得快长蘑菇 | 连瓶子上的字都读完了 | 觉得时间过得特别慢
孤独:
  is: emotion negative sad unseen anyone passes
  brings: 一个人, 寂寞, 火锅, 深夜, 没人, 美食家, 患者, 冷清, 心里, 感觉, 情绪, 百年, 等级
  says: emotion=是心里的一种感觉 | negative=这滋味不好受 | sad=心里空落落的 | unseen=别人看不出来 | anyone=谁都有这时候 | passes=熬一熬就过去了
  own: 一个人吃火锅算几级 | 人多时反而更明显 | 翻遍通讯录没人可找 | 有本名著说它有百年
后悔:
  is: emotion negative sad unseen anyone passes
  brings: 药, 早知道, 当初, 来不及, 如果, 遗憾, 重来, 拍大腿, 冲动, 心里, 感觉, 情绪, 肠子
  says: emotion=是心里的一种感觉 | negative=这滋味不好受 | sad=想起来就难受 | unseen=看不见摸不着 | anyone=谁都有过 | passes=时间长了就淡了
  own: 这种药没处买 | 开口就是早知道 | 肠子都青了 | 真想重来一次
嫉妒:
  is: emotion negative reflex unseen anyone passes
  brings: 眼红, 酸, 柠檬, 羡慕, 恨, 凭什么, 攀比, 面目全非, 别人, 红眼病, 心里, 感觉, 情绪
  says: emotion=是一种心理 | negative=不是什么好心态 | reflex=忍不住就冒出来 | unseen=一般藏在心里 | anyone=谁多少都有点 | passes=想开了就好了
  own: 使人面目全非 | 见不得别人好 | 心里总问凭什么 | 白雪公主的后妈就这样
羡慕:
  is: emotion reflex common unseen anyone free
  brings: 别人家, 真好, 酸了, 眼馋, 柠檬, 想要, 嫉妒恨, 流口水, 向往, 朋友圈, 心里, 感觉, 情绪
  says: emotion=是心里的一种感觉 | reflex=忍不住就冒出来 | common=我经常这样 | unseen=看不见摸不着 | anyone=谁都有过 | free=反正又不花钱
  own: 真希望那是我 | 别人家的总是好 | 刷到别人旅游就会有 | 只能说一句真好啊
感动:
  is: emotion reflex memory unseen anyone common
  brings: 泪目, 暖心, 哭, 鼻子酸, 中国, 破防, 惊喜, 真情, 瞬间, 自我, 心里, 感觉, 情绪
  says: emotion=是心里的一种滋味 | reflex=一下就涌上来了 | memory=能记很久 | unseen=看不见摸不着 | anyone=谁都有过 | common=生活里常会有
  own: 鼻子一酸心里一暖 | 哭了但不是难过 | 有人深夜给你留了饭 | 每年评十位这样的人物
惊喜:
  is: emotion happy brief memory unseen anyone
  brings: 意外, 礼物, 生日, 没想到, 惊吓, 准备, 闭眼, 保密, 哇, 翻译, 心里, 感觉, 情绪
  says: emotion=是一种感受 | happy=让人特别开心 | brief=就那一下子 | memory=能记好久 | unseen=主要是心里那股劲 | anyone=谁都碰上过
  own: 提前知道就没了 | 弄不好变成吓人 | 先把眼睛闭上 | 旧外套里摸出一百块
委屈:
  is: emotion negative sad affects reflex unseen anyone passes
  brings: 冤枉, 眼泪, 憋, 撇嘴, 误会, 巴巴, 安慰, 背锅, 忍, 求全, 心里, 感觉, 情绪
  says: emotion=是心里的一种感觉 | negative=这滋味不好受 | sad=特别想哭 | affects=干啥都没心情 | reflex=越想越忍不住 | unseen=常常憋在心里 | anyone=谁都有过 | passes=说出来就好了
  own: 一被安慰就绷不住 | 明明不是我的错 | 嘴一瘪一瘪的 | 窦娥最有发言权
焦虑:
  is: emotion negative affects unseen anyone passes
  brings: 内耗, 失眠, 压力, 担心, 坐立不安, deadline, 掉发, 心里, 感觉, 情绪, 年龄, 容貌, 贩卖
  says: emotion=是一种情绪 | negative=多了很伤身 | affects=吃不好睡不好 | unseen=看不见摸不着 | anyone=现在谁都有点 | passes=缓一阵会好些
  own: 事还没来先愁上了 | 有人专门贩卖它 | 像热锅上的蚂蚁 | 年龄容貌都能引起
想家:
  is: emotion sad family unseen anyone passes
  brings: 思乡, 妈妈, 月亮, 电话, 家乡菜, 异乡, 中秋, 车票, 游子, 乡愁, 心里, 感觉, 情绪
  says: emotion=是心里的一种感觉 | sad=鼻子有点发酸 | family=跟爸妈有关 | unseen=看不见摸不着 | anyone=很多人都有过 | passes=过一阵就好了
  own: 过节时最厉害 | 电话里只说挺好的 | 刚住校那几天最严重 | 李白看月亮时就这样
骄傲:
  is: emotion common idiom unseen anyone passes
  brings: 自豪, 得意, 尾巴, 自满, 为你, 谦虚, 昂头, 兵必败, 心里, 感觉, 情绪, 落后, 孔雀
  says: emotion=是一种心态 | common=这挺常见的 | idiom=老话专门提醒过 | unseen=看不见摸不着 | anyone=谁都有这时候 | passes=那股劲总会过去
  own: 据说使人落后 | 尾巴翘上天 | 兔子输就输在这儿 | 爸妈说你是他们的这个
饿:
  is: unseen reflex affects everyday negative anyone
  brings: 肚子叫, 咕咕, 吃, 前胸贴后背, 外卖, 半夜, 减肥, 低血糖, 馋, 狼吞虎咽, 感觉, 人, 想
  says: unseen=看不见但感觉得到 | reflex=自己控制不了 | affects=干啥都没力气 | everyday=每天都来几回 | negative=这滋味不好受 | anyone=谁都躲不过
  own: 肚子会替你说 | 这时别逛超市 | 前胸贴后背 | 这时候啥都觉得香
困:
  is: unseen sleep reflex affects passes anyone
  brings: 哈欠, 眼皮, 瞌睡, 咖啡, 点头, 春, 上课, 睁不开, 午后, 床, 感觉, 人, 想
  says: unseen=是身体的一种感觉 | sleep=让我想到床 | reflex=想扛都扛不住 | affects=脑子都转不动了 | passes=歇一会儿就好 | anyone=谁都有这时候
  own: 上课就来躺下就走 | 眼皮在打架 | 全靠咖啡撑着 | 脑袋一点一点的
痒:
  is: unseen reflex annoying passes common anyone
  brings: 挠, 蚊子, 咯吱窝, 脚心, 抓, 七年, 后背, 笑, 心, 止, 感觉, 人, 想
  says: unseen=看不见但感觉得到 | reflex=根本忍不住 | annoying=特别烦人 | passes=过一会儿就好了 | common=这太常见了 | anyone=谁都有过
  own: 越挠越厉害 | 婚后第七年会有 | 在后背够不着最难受 | 蚊子走后留下的
运气:
  is: unseen important common idiom anyone happy
  brings: 锦鲤, 欧皇, 人品, 倒霉, 好, 实力, 抽奖, 踩狗屎, 转, 碰, 感觉, 人, 想
  says: unseen=看不见摸不着 | common=大家常挂在嘴边 | idiom=好多老话都说它 | anyone=谁都有一点 | happy=它一来人就高兴
  own: 也是实力的一部分 | 踩到狗屎据说会有 | 差起来喝凉水都塞牙 | 买彩票全指望它
梦想:
  is: unseen important happy anyone childhood youth
  brings: 理想, 咸鱼, 实现, 追, 汪峰, 长大, 远方, 万一, 现实, 坚持, 感觉, 人, 想
  says: unseen=看不见摸不着 | important=对人挺重要的 | happy=一提起来眼里有光 | anyone=每个人都有过 | childhood=小时候就有 | youth=年轻人最爱谈
  own: 没有它和咸鱼没区别 | 导师总问你的是什么 | 万一实现了呢 | 我的曾经是当科学家
秘密:
  is: unseen social common anyone memory nervous
  brings: 保守, 悄悄话, 别告诉, 日记, 树洞, 泄露, 不能说, 藏, 心底, 公开, 感觉, 人, 想
  says: unseen=看不见摸不着 | social=关系好才会分享 | common=这东西不稀奇 | anyone=每个人都有 | memory=会在心里放很久 | nervous=一被问到就慌
  own: 说出去就不是了 | 周杰伦说不能说 | 得烂在肚子里 | 带锁的本子里全是
回忆:
  is: unseen common important anyone childhood retro
  brings: 过去, 照片, 杀, 往事, 怀念, 想起, 美好, 老歌, 翻, 滤镜, 感觉, 人, 想
  says: unseen=看不见摸不着 | common=平时常冒出来 | important=对我来说很珍贵 | anyone=每个人都有 | childhood=好多是小时候的 | retro=让我想起从前
  own: 听到老歌就涌上来 | 总自带滤镜 | 翻相册时最多 | 年纪越大攒得越多
青春:
  is: unseen schooldays memory important anyone youth
  brings: 痘, 年少, 校园, 热血, 不散场, 致, 疼痛, 饭, 小鸟, 十八岁, 感觉, 人, 想
  says: unseen=看不见摸不着 | schooldays=让我想起上学那会儿 | memory=一辈子都忘不了 | important=特别宝贵 | anyone=每个人都有过 | youth=年轻人最有发言权
  own: 像小鸟一去不回来 | 有种痘以它命名 | 有的行业专吃这碗饭 | 老剧完结就说它结束了
友谊:
  is: unseen social important happy anyone memory
  brings: 朋友, 小船, 地久天长, 兄弟, 第一, 万岁, 塑料, 闺蜜, 纯, 干杯, 感觉, 人, 想
  says: unseen=看不见摸不着 | social=是人和人之间的 | important=人这辈子少不了 | happy=有它挺幸福的 | anyone=大家都有过 | memory=留下好多回忆
  own: 这条小船说翻就翻 | 比赛排在它后面 | 歌里唱它地久天长 | 从一起上厕所开始
爱情:
  is: unseen couple important poetry happy anyone
  brings: 恋爱, 面包, 心动, 甜, 相信, 丘比特, 海枯石烂, 感觉, 人, 想, 公寓, 坟墓, 买卖
  says: unseen=看不见摸不着 | couple=是两个人之间的 | important=有人看得比命重 | poetry=古人写过好多 | happy=甜起来是真甜 | anyone=谁都可能遇上
  own: 常和面包二选一 | 婚姻被说是它的坟墓 | 来得太快像龙卷风 | 归丘比特管
星座:
  is: unseen youth divisive foreign anyone variety
  brings: 十二, 运势, 天蝎, 水逆, 配对, 生日, 上升, 性格, 塔罗, 感觉, 人, 想, 处女
  says: unseen=挺玄乎的 | youth=年轻人爱聊 | divisive=有人信有人不信 | foreign=是国外传来的 | anyone=每个人都有 | variety=分好多种
  own: 有一个总被黑 | 不顺就怪水逆 | 看阳历生日就知道 | 有人还要问上升
生肖:
  is: unseen chinese traditional ancient newyear anyone
  brings: 十二, 属, 本命年, 鼠, 龙, 轮, 动物, 猫, 红内衣, 犯太岁, 感觉, 人, 想
  says: unseen=不是个实在东西 | chinese=咱中国人都熟 | traditional=老一辈传下来的 | ancient=古时候就有 | newyear=过年时常提起 | anyone=每个人都有
  own: 问它就能算出年龄 | 里面没有猫 | 轮到自己得穿红的 | 最小的那个排第一
外号:
  is: unseen social schooldays common anyone funny
  brings: 绰号, 起, 昵称, 叫, 同学, 水浒, 花名, 难听, 本名, 感觉, 人, 想, 胖子
  says: unseen=不是个实在东西 | social=熟人之间才用 | schooldays=上学那会儿最多 | common=这挺常见的 | anyone=好多人都有 | funny=有的特别搞笑
  own: 比本名记得还牢 | 多半不是自己起的 | 班主任也逃不掉 | 梁山好汉人手一个
方言:
  is: unseen regional sound traditional anyone rural
  brings: 家乡话, 口音, 粤语, 东北话, 听不懂, 普通话, 老乡, 温州, 土话, 加密, 感觉, 人, 想
  says: unseen=不是个实在东西 | regional=各地都不一样 | sound=一听就知道 | traditional=一辈辈传下来的 | anyone=很多人都会 | rural=村里用得更多
  own: 跟家里打电话自动切换 | 外地人像听天书 | 温州的号称最难懂 | 学的时候先学骂人的
拖延症:
  is: unseen annoying affects common time anyone
  brings: 明天, deadline, 最后一刻, 等会, 懒, 晚期, 磨蹭, 赶工, 再说, 刷手机, 感觉, 人, 想
  says: unseen=外表看不出来 | annoying=自己也挺烦的 | affects=特别耽误事 | common=现在太常见了 | time=时间就这么没了 | anyone=谁多少都有点
  own: 明天再治 | 不到最后一刻不动 | 等到整点再开始 | 干正事前先收拾桌子
强迫症:
  is: unseen reflex common negative anyone annoying
  brings: 对齐, 小红点, 反复, 锁门, 整齐, 逼死, 对称, 洗手, 处女座, 难受, 感觉, 人, 想
  says: unseen=外表看不出来 | reflex=自己控制不住 | common=身边就有这种人 | negative=严重了挺痛苦 | anyone=不少人说自己有 | annoying=有时候挺折磨人
  own: 见不得小红点 | 歪一点都难受 | 门锁了还要回去看 | 音量必须调成整数
社恐:
  is: unseen social youth recent anyone awkward
  brings: 内向, i人, 电话, 躲, 打招呼, 绕路, 角落, 装没看见, 社牛, 耳机, 感觉, 人, 想
  says: unseen=外表不一定看得出 | social=跟人打交道才显出来 | youth=年轻人常这么说自己 | recent=这几年才流行的说法 | anyone=好多人都有点 | awkward=经常浑身不自在
  own: 看见熟人绕着走 | 最怕电话响 | 宁可等下一趟电梯 | 最怕服务员太热情
单身:
  is: unseen free youth common anyone couple
  brings: 狗, 光棍, 脱, 狗粮, 一个人, 催婚, 自由, 双十一, 感觉, 人, 想, 母胎, 贵族
  says: unseen=光看外表看不出 | free=还挺省钱的 | youth=年轻人里特别多 | common=现在太常见了 | anyone=谁都经历过 | couple=跟感情状况有关
  own: 常被喂狗粮 | 第二杯半价用不上 | 双十一本来是给他们过的 | 自己吃饱全家不饿
停电:
  is: anyone annoying passes common rare night
  brings: 蜡烛, 跳闸, 黑, 手电, 欢呼, 电费, 冰箱, 来了, 检修, 摸黑, 那天, 时候, 突然
  says: anyone=谁都碰上过 | annoying=赶上了真烦 | passes=等一等就好了 | rare=现在不太常见了 | night=晚上碰上最麻烦
  own: 晚自习遇上全班欢呼 | 先看看邻居家亮不亮 | 满屋子翻蜡烛 | 担心冰箱里的东西化了
周末:
  is: anyone dayoff happy relax time common
  brings: 双休, 懒觉, 周六, 休息, 加班, 出去玩, 宅, 太短, 周五, 单休, 那天, 时候, 突然
  says: dayoff=一般不用上班 | happy=想想就开心 | relax=能好好放松一下 | time=说的是一段时间 | common=隔几天就有
  own: 一眨眼就过完了 | 盼了五天 | 终于能关掉闹钟 | 有人两天有人只有一天
星期一:
  is: anyone office annoying time common negative
  brings: 上班, 例会, 升旗, 起不来, 堵车, 开始, 困, 周报, 不想, 那天, 时候, 突然, 综合征
  says: anyone=谁都躲不过 | office=打工人最有感触 | annoying=想到就烦 | time=说的是个日子 | common=隔几天就来 | negative=心情好不起来
  own: 七天里最不受欢迎 | 学校这天升旗 | 早高峰格外堵 | 好多博物馆这天关门
开心:
  is: emotion happy memory unseen anyone passes
  brings: 笑, 高兴, 快乐, 好心情
  says: emotion=是一种情绪 | happy=感觉特别好 | memory=这种时刻值得记住 | unseen=拿不到手里 | anyone=谁都有这时候 | passes=那股劲总会过去
  own: 嘴角压都压不住 | 有种坚果叫这名
伤心:
  is: emotion negative sad unseen anyone passes
  brings: 哭, 难过, 失恋, 心碎
  says: emotion=是一种情绪 | negative=这滋味不好受 | sad=特别想哭 | unseen=别人不一定看得出 | anyone=谁都有这时候 | passes=时间长了就好了
  own: 这时听啥歌都像唱自己 | 任贤齐配上了太平洋
愤怒:
  is: emotion negative affects unseen anyone passes
  brings: 发火, 脸红, 摔东西, 火冒三丈, 理智, 小鸟
  says: emotion=是一种情绪 | negative=对身体不好 | affects=容易让人失去理智 | unseen=有时压在心里 | anyone=谁都有这时候 | passes=冷静下来就好了
  own: 气得想拍桌子 | 有群小鸟以它出名
勇气:
  is: unseen important free anyone
  brings: 胆子, 不害怕, 梁静茹, 胆量, 鼓起
  says: unseen=看不见摸不着 | important=关键时刻少不了 | free=花钱买不来 | anyone=谁都需要一点
  own: 据说是梁静茹给的 | 表白前得先鼓起来
耐心:
  is: unseen important free anyone
  brings: 等待, 不急, 慢慢, 脾气好
  says: unseen=看不见摸不着 | important=做事少不了它 | free=花钱买不来 | anyone=谁都需要一点
  own: 辅导作业时最缺 | 钓鱼的人特别多
自由:
  is: unseen important anyone happy
  brings: 无拘无束, 飞翔, 不受约束, 随心所欲, 财务, 女神
  says: unseen=看不见摸不着 | important=有人看得比命重 | anyone=人人都想要 | happy=有了它特别痛快
  own: 笼子里的鸟最想要 | 前面加上财务更诱人
