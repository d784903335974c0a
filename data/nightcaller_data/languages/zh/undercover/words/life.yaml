婚礼:
  is: event couple milestone formal crowd pricey happy booking family
  brings: 新娘, 司仪, 份子钱, 戒指, 敬酒, 伴娘, 捧花, 誓词, 喜糖, 酒席, 参加, 那天, 人
  own: 去一趟要随份子 | 司仪负责把人说哭

生日:
  is: happy party family kids memory dine
  brings: 蛋糕, 蜡烛, 许愿, 礼物, 长寿面, 一岁, 快乐歌, 寿星, 惊喜, 星座, 参加, 那天, 人
  own: 银行比朋友记得准 | 要闭眼许个愿

葬礼:
  is: event sad formal family quiet serious
  brings: 花圈, 哀乐, 追悼, 吃席, 默哀, 遗像, 白事, 节哀, 送别, 孝, 参加, 那天, 人
  own: 主角听不到大家的话 | 来的人都说节哀

相亲:
  is: event duo couple adult nervous social
  brings: 介绍, 媒人, 条件, 有房有车, 催婚, 见面, 非诚勿扰, 奇葩, 加微信, 查户口, 参加, 那天, 人
  own: 多半是家里安排的 | 见面先报条件

约会:
  is: duo couple happy weekend youth activity common
  brings: 电影, 吃饭, 打扮, 牵手, 迟到, 第一次, 送回家, 浪漫, 逛街, 烛光, 参加, 那天, 人
  own: 出门前换好几套衣服 | 吃饭看电影老三样

求婚:
  is: event couple milestone nervous happy duo memory
  brings: 单膝, 戒指, 嫁给我, 惊喜, 我愿意, 蜡烛, 起哄, 鲜花, 下跪, 哭, 参加, 那天, 人
  own: 要跪下一条腿 | 围观的都在喊答应

同学会:
  is: event party social dine memory adult crowd
  brings: 十年, 攀比, 叙旧, 班长, 发福, 初恋, 买单, 合影, 敬酒, 混得, 参加, 那天, 人
  own: 混得好的最积极 | 好多人名字叫不上来

聚餐:
  is: event party dine social crowd paid happy booking
  brings: aa, 点菜, 火锅, 包间, 敬酒, 买单, 随便, 拍照, 转盘, 请客, 参加, 那天, 人
  own: 问吃啥都说随便 | 最后抢着结账或者平摊

野餐:
  is: event outdoor dine park spring photo weekend relax
  brings: 垫子, 草地, 篮子, 三明治, 水果, 蚂蚁, 格子布, 阳光, 零食, 风筝, 参加, 那天, 人
  own: 先铺一块格子布 | 拍照比吃更重要

表白:
  is: activity nervous duo brief youth memory anyone awkward couple
  brings: 我喜欢你, 好人卡, 情书, 拒绝, 520, 蜡烛, 墙, 脸红, 在一起, 爱, 喜欢, 对象, 勇气
  own: 可能换来一张好人卡 | 捅破那层窗户纸

暗恋:
  is: activity unseen youth schooldays lengthy anyone memory couple
  brings: 偷看, 单相思, 秘密, 心动, 不敢说, 日记, 偶遇, 酸涩, 橘生淮南, 默默, 爱, 喜欢, 对象
  own: 一个人的兵荒马乱 | 对方可能永远不知道

分手:
  is: activity sad duo negative anyone memory passes youth couple
  brings: 前任, 失恋, 拉黑, 不合适, 复合, 快乐, 哭, 删照片, 冷静, 甩, 爱, 喜欢, 对象
  own: 理由常是不合适 | 之后要删一堆照片

离婚:
  is: activity sad duo adult serious family milestone negative
  brings: 冷静期, 民政局, 财产, 抚养权, 协议, 前妻, 证, 出轨, 官司, 净身出户, 爱, 喜欢, 对象
  own: 得先冷静三十天 | 也要去领个本

异地恋:
  is: duo lengthy hardwork youth couple sad
  brings: 视频, 车票, 距离, 想念, 时差, 见面, 多喝热水, 电话, 奔赴, 手机宠物, 爱, 喜欢, 对象
  own: 攒了一沓车票 | 像养了个手机宠物

吃醋:
  is: activity emotion negative anyone passes unseen reflex couple
  brings: 嫉妒, 酸, 在乎, 前任, 占有欲, 生闷气, 坛子, 她是谁, 哄, 爱, 喜欢, 对象, 异性
  own: 空气里一股酸味 | 嘴上还说没事

牵手:
  is: activity hand duo happy common couple
  brings: 十指相扣, 手心, 出汗, 散步, 第一次, 拉, 过马路, 心跳, 成功, 苏芮, 爱, 喜欢, 对象
  own: 第一次时掌心冒汗 | 可以十指相扣

接吻:
  is: activity mouth duo happy brief couple
  brings: 亲, 初, 闭眼, 嘴唇, 法式, 踮脚, 偶像剧, 么么, 借位, 口红, 爱, 喜欢, 对象
  own: 一般会闭上眼 | 和爸妈看电视遇到最尴尬

拥抱:
  is: activity duo free happy brief social comfy
  brings: 抱抱, 张开, 温暖, 安慰, 机场, 怀里, 紧, 重逢, 熊, 五月天, 爱, 喜欢, 对象
  own: 先张开双臂 | 难过时比说话管用

撒娇:
  is: activity cute duo social kids women
  brings: 嗲, 好不好嘛, 卖萌, 嘟嘴, 摇胳膊, 夹子音, 好命, 哄, 嘤嘤, 爱, 喜欢, 对象, 人家
  own: 说话带波浪号 | 据说会这个的人最好命

吵架:
  is: activity loud duo negative anyone passes mouth
  brings: 骂, 翻旧账, 冷战, 没发挥好, 摔门, 和好, 劝, 嗓门, 拌嘴, 对错, 做, 人, 时候
  own: 事后总觉得没发挥好 | 容易翻旧账

冷战:
  is: activity duo negative anyone lengthy couple
  brings: 不说话, 不理, 低头, 赌气, 僵, 美苏, 台阶, 已读不回, 憋, 和好, 做, 人, 时候
  own: 谁先开口谁输 | 美苏也搞过

打架:
  is: activity danger duo negative limb pain
  brings: 动手, 拳头, 群殴, 赔钱, 住院, 劝, 鼻青脸肿, 放学别走, 派出所, 眼皮, 做, 人, 时候
  own: 赢了坐牢输了住院 | 困了眼皮也会

道歉:
  is: activity duo social anyone brief serious
  brings: 对不起, 原谅, 认错, 诚意, 错哪了, 鞠躬, 检讨, 警察, 声明, 低头, 做, 人, 时候
  own: 接着会被问错哪了 | 有用的话要警察干嘛

撒谎:
  is: activity nervous anyone awkward common negative
  brings: 骗, 鼻子, 圆, 善意, 眼神, 拆穿, 狼来了, 心虚, 测, 借口, 做, 人, 时候
  own: 一个得用十个来圆 | 有的是善意的

吹牛:
  is: activity mouth free anyone social common
  brings: 夸大, 想当年, 酒桌, 大话, 装, 打脸, 侃, 皮, 做, 人, 时候, 草稿, 上税
  own: 不用打草稿也不上税 | 喝了酒更厉害

八卦:
  is: activity mouth social addictive anyone youth
  brings: 吃瓜, 绯闻, 听说, 别告诉别人, 茶水间, 狗仔, 传, 村口, 阵, 小道消息, 做, 人, 时候
  own: 开头总是别告诉别人 | 村口是情报中心

拍马屁:
  is: activity social office free annoying duo
  brings: 奉承, 领导, 夸, 溜须, 讨好, 马腿, 英明, 情商, 舔, 做, 人, 时候, 彩虹
  own: 弄不好会落到腿上 | 领导听了很受用

唠叨:
  is: activity mouth annoying family elders sound
  brings: 妈妈, 啰嗦, 念, 耳朵起茧, 唐僧, 反复, 为你好, 嘱咐, 碎碎念, 烦, 做, 人, 时候
  own: 听得耳朵起茧 | 离家后反而想念

催婚:
  is: activity family newyear annoying adult couple nervous
  brings: 对象, 亲戚, 老大不小, 抱孙子, 相亲, 过年, 别人家, 单身, 年龄, 着急, 做, 人, 时候
  own: 总说你老大不小了 | 过年回家躲不掉

砍价:
  is: activity money shopping skill duo anyone
  brings: 便宜点, 转身就走, 老板, 对半, 妈妈, 抹零, 拼多多, 地摊, 最低, 成交, 做, 人, 时候
  own: 绝招是转身就走 | 对方答应太快就亏了

借钱:
  is: activity money awkward social duo adult anyone serious
  brings: 还, 欠条, 在吗, 周转, 伤感情, 大爷, 利息, 手头紧, 催, 老同学, 做, 人, 时候
  own: 开场白是在吗 | 要回来时像孙子

请客:
  is: activity money dine social party paid common
  brings: 买单, 我来, 做东, 随便点, 抢, 面子, 下次, 饭局, 破费, 升职, 做, 人, 时候
  own: 嘴上说随便点 | 改天往往没下文

送礼:
  is: activity social duo paid traditional newyear
  brings: 烟酒, 脑白金, 人情, 心意, 包装, 推辞, 上门, 鹅毛, 领导, 转手, 做, 人, 时候
  own: 挑的时候最头疼 | 对方会说来就来吧

拜年:
  is: activity newyear family social traditional lucky chinese
  brings: 红包, 恭喜发财, 磕头, 走亲戚, 初一, 作揖, 群发, 吉祥话, 黄鼠狼, 串门, 做, 人, 时候
  own: 说几句好话就有钱拿 | 黄鼠狼干这事没安好心

排队:
  is: activity lengthy annoying anyone rules slow
  brings: 插队, 等, 叫号, 长龙, 先来后到, 网红店, 黄牛, 一米线, 轮到, 旁边快, 做, 人, 时候
  own: 旁边那列总是更快 | 最恨有人加塞

迟到:
  is: activity time awkward anyone office nervous
  brings: 堵车, 闹钟, 扣钱, 马上到, 睡过头, 打卡, 罚站, 借口, 全勤, 做, 人, 时候, 报告
  own: 说快了其实刚出门 | 全勤奖就这么没了

熬夜:
  is: activity anyone addictive solo youth affects
  brings: 黑眼圈, 通宵, 修仙, 秃头, 猝死, 凌晨, 早睡, 夜猫子, 报复性, 肝, 做, 人, 时候
  own: 每次都说最后一回 | 一边这样一边养生

赖床:
  is: activity sleep comfy anyone solo morning
  brings: 五分钟, 闹钟, 被窝, 起不来, 回笼觉, 掀被子, 封印, 懒, 迟到, 中午, 做, 人, 时候
  own: 再给我五分钟 | 被被窝封印了

午睡:
  is: activity sleep comfy anyone healthy everyday solo
  brings: 中午, 趴, 半小时, 手麻, 幼儿园, 折叠床, 印子, 眯, 下午, 打盹, 做, 人, 时候
  own: 趴着醒来胳膊麻 | 不眯一会儿就犯困

做梦:
  is: activity sleep night unseen anyone free
  brings: 噩, 醒, 周公, 美, 说胡话, 忘, 盗, 托, 反的, 做, 人, 时候, 白日
  own: 醒来就忘了大半 | 据说都是反的

梦游:
  is: activity sleep night rare solo scary
  brings: 走, 叫醒, 不记得, 半夜, 爱丽丝, 闭眼, 开门, 切西瓜, 无意识, 症, 做, 人, 时候
  own: 据说不能叫醒 | 第二天本人全不知道

发呆:
  is: activity quiet solo free anyone relax brief
  brings: 放空, 走神, 愣, 盯, 窗外, 上课, 出神, 晃手, 无聊, 灵魂出窍, 做, 人, 时候
  own: 人在魂不在 | 别人会在你眼前晃手

逛街:
  is: activity shopping weekend women fun lengthy relax
  brings: 商场, 试衣服, 闺蜜, 拎包, 奶茶, 步行街, 腿酸, 男友, 橱窗, 只看不买, 做, 人, 时候
  own: 陪的人比买的人累 | 走两万步也不觉得

散步:
  is: activity slow foot outdoor relax healthy free
  brings: 遛弯, 饭后, 河边, 压马路, 消食, 晚风, 聊天, 溜达, 步数, 做, 人, 时候, 九十九
  own: 饭后来一百下 | 没有目的地

遛狗:
  is: activity outdoor park everyday cord common
  brings: 牵绳, 捡屎, 小区, 电线杆, 拽, 早晚, 撒欢, 项圈, 社交, 被遛, 做, 人, 时候
  own: 说不清谁牵着谁 | 出门得带捡屎袋

追剧:
  is: activity addictive fun solo member relax
  brings: 更新, 倍速, 大结局, 剧透, 熬夜, 一集, 嗑cp, 超前点播, 弹幕, 零食, 做, 人, 时候
  own: 总说再看一集 | 最恨被人透底

追星:
  is: activity youth addictive paid women fun
  brings: 偶像, 应援, 演唱会, 打榜, 签名, 周边, 塌房, 接机, 爱豆, 超话, 做, 人, 时候
  own: 最怕房子塌了 | 为不认识自己的人花钱

自拍:
  is: activity camera phone solo youth brief
  brings: 美颜, 角度, 剪刀手, 前置, 滤镜, 45度, 杆, p图, 嘟嘴, 镜子, 做, 人, 时候
  own: 一百张里挑一张 | 讲究四十五度

唱歌:
  is: activity music mouth sound fun allages skill free
  brings: 跑调, ktv, 麦霸, 高音, 嗓子, 哼, 歌词, 洗澡, 破音, 五音不全, 做, 人, 时候
  own: 有人要钱有人要命 | 洗澡时发挥最好

跳舞:
  is: activity music limb fun skill sweat stage allages
  brings: 节奏, 扭, 舞步, 伴, 踩脚, 蹦迪, 协调, 广场, 转圈, 压腿, 做, 人, 时候
  own: 四肢不协调的最怕 | 得踩在点上

做饭:
  is: activity chore fire everyday skill manual
  brings: 炒菜, 下厨, 菜谱, 切, 油溅, 适量, 黑暗料理, 围裙, 买菜, 糊, 做, 人, 时候
  own: 最难懂的是适量 | 忙俩小时吃十分钟

洗碗:
  is: activity chore water clean everyday annoying
  brings: 洗洁精, 油, 饭后, 猜拳, 泡着, 刷, 手套, 打碎, 机, 水池, 做, 人, 时候
  own: 总说先泡一会儿 | 不做饭的人负责

大扫除:
  is: activity chore clean sweat newyear lengthy
  brings: 擦窗, 拖地, 灰, 年前, 扔, 值日, 抹布, 死角, 分工, 旧物, 做, 人, 时候
  own: 总能翻出丢了的东西 | 年前必来一次

晾衣服:
  is: activity chore manual common solo everyday
  brings: 阳台, 衣架, 太阳, 夹子, 收, 下雨, 抖, 杆, 回南天, 滴水, 做, 人, 时候
  own: 刚弄完就下雨 | 先抖两下再挂

倒垃圾:
  is: activity chore clean everyday brief solo common
  brings: 分类, 下楼, 袋, 顺手, 干湿, 桶, 漏, 扔, 定时, 厨余, 做, 人, 时候
  own: 出门时顺手带上 | 得先分好类

取快递:
  is: activity shopping happy brief common solo modern
  brings: 驿站, 取件码, 菜鸟, 柜, 拆, 包裹, 下楼, 丰巢, 货架, 扫码, 做, 人, 时候
  own: 要报一串码 | 去的路上最开心

搬家:
  is: activity sweat hardwork adult anyone lengthy
  brings: 打包, 纸箱, 货拉拉, 乔迁, 租房, 扔, 蚂蚁, 新居, 师傅, 孟母, 做, 人, 时候
  own: 才发现东西这么多 | 孟母干过三回

装修:
  is: activity loud pricey lengthy adult hardwork
  brings: 电钻, 甲醛, 预算, 瓷砖, 刷墙, 工头, 风格, 毛坯, 水电, 踩坑, 做, 人, 时候
  own: 预算永远会超 | 邻居比你先崩溃

买房:
  is: activity pricey milestone adult money serious nervous
  brings: 首付, 贷款, 学区, 楼盘, 中介, 平米, 六个钱包, 户型, 地段, 售楼处, 做, 人, 时候
  own: 掏空六个钱包 | 按平米算

学车:
  is: activity skill exam paid adult nervous lengthy outdoor
  brings: 驾校, 教练, 科目二, 倒库, 挂科, 熄火, 离合, 晒黑, 压线, 驾照, 做, 人, 时候
  own: 花钱去挨骂 | 最怕倒库压线

许愿:
  is: activity free solo brief anyone unseen
  brings: 流星, 蜡烛, 闭眼, 合十, 说出来不灵, 硬币, 池, 暴富, 生日, 实现, 做, 人, 时候
  own: 说出来就不灵了 | 要闭眼合掌

算命:
  is: activity traditional paid divisive ancient duo
  brings: 八字, 手相, 大师, 半仙, 抽签, 天桥, 印堂, 姻缘, 风水, 墨镜, 做, 人, 时候
  own: 说好的就信 | 先问你生辰八字

抽奖:
  is: activity luck happy brief nervous anyone
  brings: 中, 谢谢参与, 转盘, 锦鲤, 年会, 分母, 欧皇, 箱, 转发, 做, 人, 时候, 一等
  own: 我永远是分母 | 多半是谢谢参与

鼓掌:
  is: activity hand sound brief limb happy
  brings: 拍手, 热烈, 欢迎, 喝彩, 领导, 带头, 雷鸣, 谢幕, 拍红, 做, 人, 时候, 啪啪
  own: 一个人带头全场跟上 | 一只手办不到

握手:
  is: activity hand duo social formal brief limb
  brings: 见面, 你好, 合作, 言和, 伸, 右手, 礼仪, 幸会, 狗, 晃, 做, 人, 时候
  own: 谈成了来一下 | 狗也能学会

敬酒:
  is: activity social formal adult duo traditional
  brings: 干杯, 随意, 领导, 祝词, 一圈, 我干了, 婚宴, 罚, 以茶代, 做, 人, 时候, 杯子低
  own: 杯沿要比对方低 | 我干了你随意

喝醉:
  is: activity adult awkward affects passes night
  brings: 断片, 吐, 耍酒疯, 没醉, 宿醉, 代驾, 真言, 晃, 前任, 醒酒, 做, 人, 时候
  own: 本人坚决不承认 | 第二天有人帮你回忆

抽烟:
  is: activity smelly addictive fire adult mouth men paid
  brings: 戒, 打火机, 肺, 尼古丁, 一根, 灰, 圈, 中华, 有害, 做, 人, 时候, 二手
  own: 包装上就劝你别 | 戒了很多次

摔倒:
  is: activity pain awkward anyone brief limb
  brings: 滑, 绊, 跤, 扶, 爬起来, 膝盖, 香蕉皮, 狗吃屎, 平地, 碰瓷, 做, 人, 时候
  own: 先看有没有人瞧见 | 在哪儿就在哪儿趴会儿

堆雪人:
  is: activity winter ice outdoor kids manual fun
  brings: 胡萝卜, 围巾, 滚, 雪球, 融化, 冻手, 扫帚, 纽扣, 帽子, 冰雪奇缘, 做, 人, 时候
  own: 鼻子用胡萝卜 | 太阳一出就白忙

晒太阳:
  is: activity outdoor relax free comfy winter healthy elders
  brings: 暖, 补钙, 猫, 阳台, 懒洋洋, 躺椅, 黑, 墙根, 午后, 眯眼, 做, 人, 时候
  own: 猫和老人都爱 | 据说能补钙

哭:
  is: activity eyes sad sound anyone reflex passes
  brings: 眼泪, 鼻涕, 纸巾, 红眼, 哇, 抽泣, 委屈, 感动, 洋葱, 男儿, 做, 人, 时候
  own: 人生做的第一件事 | 完了眼睛会肿

笑:
  is: activity happy face sound anyone reflex
  brings: 哈哈, 微, 酒窝, 肚子疼, 憋, 十年少, 嘴角, 傻, 点低, 露齿, 做, 人, 时候
  own: 越严肃越憋不住 | 据说能年轻十岁

生气:
  is: emotion negative reflex affects unseen anyone passes common
  brings: 发火, 愤怒, 气炸, 哄, 摔, 脸红, 跺脚, 河豚, 脾气, 没事, 心里, 感觉, 情绪
  own: 嘴上偏说我没有 | 是拿别人的错罚自己

害怕:
  is: emotion negative reflex affects unseen anyone passes scary
  brings: 恐惧, 发抖, 鬼, 黑, 尖叫, 腿软, 胆小, 躲, 冷汗, 怂, 心里, 感觉, 情绪
  own: 腿会发软 | 想躲进被子里

紧张:
  is: emotion negative reflex affects unseen anyone passes exam
  brings: 手心出汗, 心跳, 上台, 深呼吸, 结巴, 厕所, 面试, 空白, 抖, 放松, 心里, 感觉, 情绪
  own: 总想跑厕所 | 别人劝你深呼吸

尴尬:
  is: emotion negative social reflex unseen anyone passes
  brings: 脚趾, 三室一厅, 社死, 冷场, 地缝, 认错人, 脸红, 沉默, 假笑, 癌, 心里, 感觉, 情绪
  own: 脚趾能抠出一套房 | 想找条地缝

害羞:
  is: emotion awkward reflex unseen anyone passes common
  brings: 脸红, 低头, 腼腆, 不好意思, 躲, 内向, 扭捏, 捂脸, 草, 社恐, 心里, 感觉, 情绪
  own: 不敢看人眼睛 | 有种草也这样

无聊:
  is: emotion negative common unseen anyone passes
  brings: 没事干, 发呆, 刷手机, 打哈欠, 闲, 没意思, 发霉, 打发, 乏味, 数, 心里, 感觉, 情绪
  own: 几个软件来回切 | 闲得快长蘑菇

孤独:
  is: emotion negative sad unseen anyone passes
  brings: 一个人, 寂寞, 火锅, 深夜, 没人, 美食家, 患者, 冷清, 心里, 感觉, 情绪, 百年, 等级
  own: 一个人吃火锅算几级 | 人多时反而更明显

后悔:
  is: emotion negative sad unseen anyone passes
  brings: 药, 早知道, 当初, 来不及, 如果, 遗憾, 重来, 拍大腿, 冲动, 心里, 感觉, 情绪, 肠子
  own: 这种药没处买 | 开口就是早知道

嫉妒:
  is: emotion negative reflex unseen anyone passes
  brings: 眼红, 酸, 柠檬, 羡慕, 恨, 凭什么, 攀比, 面目全非, 别人, 红眼病, 心里, 感觉, 情绪
  own: 使人面目全非 | 见不得别人好

羡慕:
  is: emotion reflex common unseen anyone free
  brings: 别人家, 真好, 酸了, 眼馋, 柠檬, 想要, 嫉妒恨, 流口水, 向往, 朋友圈, 心里, 感觉, 情绪
  own: 真希望那是我 | 别人家的总是好

感动:
  is: emotion reflex memory unseen anyone common
  brings: 泪目, 暖心, 哭, 鼻子酸, 中国, 破防, 惊喜, 真情, 瞬间, 自我, 心里, 感觉, 情绪
  own: 鼻子一酸心里一暖 | 哭了但不是难过

惊喜:
  is: emotion happy brief memory unseen anyone
  brings: 意外, 礼物, 生日, 没想到, 惊吓, 准备, 闭眼, 保密, 哇, 翻译, 心里, 感觉, 情绪
  own: 提前知道就没了 | 弄不好变成吓人

委屈:
  is: emotion negative sad affects reflex unseen anyone passes
  brings: 冤枉, 眼泪, 憋, 撇嘴, 误会, 巴巴, 安慰, 背锅, 忍, 求全, 心里, 感觉, 情绪
  own: 一被安慰就绷不住 | 明明不是我的错

焦虑:
  is: emotion negative affects unseen anyone passes
  brings: 内耗, 失眠, 压力, 担心, 坐立不安, deadline, 掉发, 心里, 感觉, 情绪, 年龄, 容貌, 贩卖
  own: 事还没来先愁上了 | 有人专门贩卖它

想家:
  is: emotion sad family unseen anyone passes
  brings: 思乡, 妈妈, 月亮, 电话, 家乡菜, 异乡, 中秋, 车票, 游子, 乡愁, 心里, 感觉, 情绪
  own: 过节时最厉害 | 电话里只说挺好的

骄傲:
  is: emotion common idiom unseen anyone passes
  brings: 自豪, 得意, 尾巴, 自满, 为你, 谦虚, 昂头, 兵必败, 心里, 感觉, 情绪, 落后, 孔雀
  own: 据说使人落后 | 尾巴翘上天

饿:
  is: unseen reflex affects everyday negative anyone
  brings: 肚子叫, 咕咕, 吃, 前胸贴后背, 外卖, 半夜, 减肥, 低血糖, 馋, 狼吞虎咽, 感觉, 人, 想
  own: 肚子会替你说 | 这时别逛超市

困:
  is: unseen sleep reflex affects passes anyone
  brings: 哈欠, 眼皮, 瞌睡, 咖啡, 点头, 春, 上课, 睁不开, 午后, 床, 感觉, 人, 想
  own: 上课就来躺下就走 | 眼皮在打架

痒:
  is: unseen reflex annoying passes common anyone
  brings: 挠, 蚊子, 咯吱窝, 脚心, 抓, 七年, 后背, 笑, 心, 止, 感觉, 人, 想
  own: 越挠越厉害 | 婚后第七年会有

运气:
  is: unseen important common idiom anyone happy
  brings: 锦鲤, 欧皇, 人品, 倒霉, 好, 实力, 抽奖, 踩狗屎, 转, 碰, 感觉, 人, 想
  own: 也是实力的一部分 | 踩到狗屎据说会有

梦想:
  is: unseen important happy anyone childhood youth
  brings: 理想, 咸鱼, 实现, 追, 汪峰, 长大, 远方, 万一, 现实, 坚持, 感觉, 人, 想
  own: 没有它和咸鱼没区别 | 导师总问你的是什么

秘密:
  is: unseen social common anyone memory nervous
  brings: 保守, 悄悄话, 别告诉, 日记, 树洞, 泄露, 不能说, 藏, 心底, 公开, 感觉, 人, 想
  own: 说出去就不是了 | 周杰伦说不能说

回忆:
  is: unseen common important anyone childhood retro
  brings: 过去, 照片, 杀, 往事, 怀念, 想起, 美好, 老歌, 翻, 滤镜, 感觉, 人, 想
  own: 听到老歌就涌上来 | 总自带滤镜

青春:
  is: unseen schooldays memory important anyone youth
  brings: 痘, 年少, 校园, 热血, 不散场, 致, 疼痛, 饭, 小鸟, 十八岁, 感觉, 人, 想
  own: 像小鸟一去不回来 | 有种痘以它命名

友谊:
  is: unseen social important happy anyone memory
  brings: 朋友, 小船, 地久天长, 兄弟, 第一, 万岁, 塑料, 闺蜜, 纯, 干杯, 感觉, 人, 想
  own: 这条小船说翻就翻 | 比赛排在它后面

爱情:
  is: unseen couple important poetry happy anyone
  brings: 恋爱, 面包, 心动, 甜, 相信, 丘比特, 海枯石烂, 感觉, 人, 想, 公寓, 坟墓, 买卖
  own: 常和面包二选一 | 婚姻被说是它的坟墓

星座:
  is: unseen youth divisive foreign anyone variety
  brings: 十二, 运势, 天蝎, 水逆, 配对, 生日, 上升, 性格, 塔罗, 感觉, 人, 想, 处女
  own: 有一个总被黑 | 不顺就怪水逆

生肖:
  is: unseen chinese traditional ancient newyear anyone
  brings: 十二, 属, 本命年, 鼠, 龙, 轮, 动物, 猫, 红内衣, 犯太岁, 感觉, 人, 想
  own: 问它就能算出年龄 | 里面没有猫

外号:
  is: unseen social schooldays common anyone funny
  brings: 绰号, 起, 昵称, 叫, 同学, 水浒, 花名, 难听, 本名, 感觉, 人, 想, 胖子
  own: 比本名记得还牢 | 多半不是自己起的

方言:
  is: unseen regional sound traditional anyone rural
  brings: 家乡话, 口音, 粤语, 东北话, 听不懂, 普通话, 老乡, 温州, 土话, 加密, 感觉, 人, 想
  own: 跟家里打电话自动切换 | 外地人像听天书

拖延症:
  is: unseen annoying affects common time anyone
  brings: 明天, deadline, 最后一刻, 等会, 懒, 晚期, 磨蹭, 赶工, 再说, 刷手机, 感觉, 人, 想
  own: 明天再治 | 不到最后一刻不动

强迫症:
  is: unseen reflex common negative anyone annoying
  brings: 对齐, 小红点, 反复, 锁门, 整齐, 逼死, 对称, 洗手, 处女座, 难受, 感觉, 人, 想
  own: 见不得小红点 | 歪一点都难受

社恐:
  is: unseen social youth recent anyone awkward
  brings: 内向, i人, 电话, 躲, 打招呼, 绕路, 角落, 装没看见, 社牛, 耳机, 感觉, 人, 想
  own: 看见熟人绕着走 | 最怕电话响

单身:
  is: unseen free youth common anyone couple
  brings: 狗, 光棍, 脱, 狗粮, 一个人, 催婚, 自由, 双十一, 感觉, 人, 想, 母胎, 贵族
  own: 常被喂狗粮 | 第二杯半价用不上

停电:
  is: anyone annoying passes common rare night
  brings: 蜡烛, 跳闸, 黑, 手电, 欢呼, 电费, 冰箱, 来了, 检修, 摸黑, 那天, 时候, 突然
  own: 晚自习遇上全班欢呼 | 先看看邻居家亮不亮

周末:
  is: anyone dayoff happy relax time common
  brings: 双休, 懒觉, 周六, 休息, 加班, 出去玩, 宅, 太短, 周五, 单休, 那天, 时候, 突然
  own: 一眨眼就过完了 | 盼了五天

星期一:
  is: anyone office annoying time common negative
  brings: 上班, 例会, 升旗, 起不来, 堵车, 开始, 困, 周报, 不想, 那天, 时候, 突然, 综合征
  own: 七天里最不受欢迎 | 学校这天升旗

开心:
  is: emotion happy memory unseen anyone passes
  brings: 笑, 高兴, 快乐, 好心情

伤心:
  is: emotion negative sad unseen anyone passes
  brings: 哭, 难过, 失恋, 心碎

愤怒:
  is: emotion negative affects unseen anyone passes
  brings: 发火, 脸红, 摔东西, 火冒三丈, 理智, 小鸟

勇气:
  is: unseen important free anyone
  brings: 胆子, 不害怕, 梁静茹, 胆量, 鼓起

耐心:
  is: unseen important free anyone
  brings: 等待, 不急, 慢慢, 脾气好

自由:
  is: unseen important anyone happy
  brings: 无拘无束, 飞翔, 不受约束, 随心所欲, 财务, 女神
