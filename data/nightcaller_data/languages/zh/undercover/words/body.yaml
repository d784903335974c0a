眼睛:
  is: bodypart face head pair eyes important round innate
  brings: 看, 近视, 眨, 泪, 双眼皮, 瞳孔, 闭, 瞪, 视力, 身体, 长, 人, 窗户
  own: 心灵的窗户 | 容不下沙

鼻子:
  is: bodypart face head air important innate
  brings: 闻, 呼吸, 孔, 塞, 匹诺曹, 大象, 涕, 梁, 挖, 黑头, 身体, 长, 人
  own: 说谎会变长 | 感冒了就罢工

耳朵:
  is: bodypart head pair important innate common
  brings: 听, 掏, 垂, 聋, 揪, 耳机, 软, 洞, 屎, 兔子, 身体, 长, 人
  own: 左边进右边出 | 不听话会被揪

嘴巴:
  is: bodypart face head mouth important innate
  brings: 吃, 说话, 亲, 唇, 闭, 张, 硬, 樱桃, 祸, 乌鸦, 身体, 长, 人
  own: 祸从这儿出 | 吃饭说话都靠它

牙齿:
  is: bodypart mouth white hard important innate
  brings: 刷, 蛀, 咬, 拔, 智, 换, 矫正, 嚼, 门, 缝, 身体, 长, 人
  own: 一辈子有两套 | 疼起来真要命

舌头:
  is: bodypart mouth red innate common soft
  brings: 味觉, 舔, 咬, 苔, 吐, 烫, 绕口令, 毒, 卷, 尝, 身体, 长, 人
  own: 中医要你伸出来 | 酸甜苦辣它先知道

眉毛:
  is: bodypart face head pair black curved innate common looks
  brings: 皱, 画, 挑, 修, 浓, 火烧, 蜡笔小新, 柳叶, 纹, 剃, 身体, 长, 人
  own: 着急时说火烧到它 | 剃掉了特别怪

睫毛:
  is: bodypart eyes face curved black tiny innate common
  brings: 长, 翘, 假, 刷, 眨, 倒, 夹, 掉眼里, 精, 浓密, 身体, 人
  own: 越长越翘越好看 | 本是挡灰的却掉进眼里

头发:
  is: bodypart hair head black innate looks
  brings: 掉, 剪, 染, 烫, 秃, 洗, 白, 扎, 油, 程序员, 身体, 长, 人
  own: 越熬夜越少 | 地上到处都是

胡子:
  is: face men black mouth head innate looks
  brings: 刮, 剃, 络腮, 八字, 扎人, 圣诞老人, 关羽, 茬, 山羊, 留, 身体, 长, 人
  own: 几天不管就显老 | 亲小孩会被嫌扎

脖子:
  is: bodypart neck long important innate common
  brings: 颈椎, 长颈鹿, 落枕, 项链, 喉结, 围巾, 扭, 粗, 缩, 卡, 身体, 长, 人
  own: 低头族这儿最酸 | 长颈鹿的最长

肩膀:
  is: bodypart pair neck important innate common
  brings: 扛, 靠, 宽, 耸, 拍, 担, 巨人, 周炎, 直角, 酸, 身体, 长, 人
  own: 难过时借你靠 | 责任都扛在这儿

手指:
  is: bodypart hand long important innate common
  brings: 十个, 指纹, 戒指, 点, 拇, 连心, 掰, 关节, 数, 勾, 身体, 长, 人
  own: 十个有长有短 | 小时候靠它算数

指甲:
  is: bodypart hand hard tiny innate common
  brings: 剪, 美甲, 啃, 月牙, 抓, 黑板, 长, 灰, 缝, 挠, 身体, 人
  own: 剪了不疼还会长 | 有人紧张就啃

拳头:
  is: bodypart hand hard pair innate common
  brings: 握, 打, 揍, 沙包, 攥, 硬, 碰, 捶, 抱, 身体, 长, 人, 石头
  own: 生气时会攥紧 | 据说和心脏一样大

肚子:
  is: bodypart soft important idiom innate common
  brings: 饿, 咕咕, 啤酒, 疼, 赘肉, 脐, 撑, 怀孕, 腹肌, 宰相, 身体, 长, 人
  own: 饿了会叫 | 宰相的能撑船

腰:
  is: bodypart important idiom everyday innate common
  brings: 细, 弯, 酸, 闪, 椎间盘, 皮带, 叉, 水桶, 撑, 扭, 身体, 长, 人
  own: 坐久了最受罪 | 不为五斗米折它

屁股:
  is: bodypart awkward idiom innate common pain
  brings: 坐, 打针, 挨打, 翘, 老虎, 臀, 拍, 擦, 两瓣, 跟, 身体, 长, 人
  own: 小时候挨打的地方 | 老虎的摸不得

膝盖:
  is: bodypart foot pair important innate common
  brings: 跪, 半月板, 弯, 关节, 磕, 秋裤, 护, 积液, 身体, 长, 人, 黄金, 中箭
  own: 男儿这下面有黄金 | 爬山最伤它

脚:
  is: bodypart foot pair floor important innate
  brings: 走, 鞋, 臭, 泡, 趾, 踢, 崴, 码, 印, 痒, 身体, 长, 人
  own: 睡前泡一泡 | 离脑袋最远

心脏:
  is: bodypart inside important red innate common
  brings: 跳, 扑通, 血, 左边, 泵, 搭桥, 起搏, 病, 心电图, 早搏, 身体, 长, 人
  own: 一辈子不能休息 | 见到喜欢的人会加速

大脑:
  is: bodypart inside brainy important innate common
  brings: 思考, 记忆, 聪明, 进水, 空白, 核桃, 左右, 神经, 僵尸, 最强, 身体, 长, 人
  own: 考试时一片空白 | 长得像核桃

胃:
  is: bodypart inside important innate common dine
  brings: 消化, 饿, 酸, 疼, 养, 镜, 撑, 粥, 口, 反, 身体, 长, 人
  own: 不按时吃饭它会抗议 | 装甜品的是另一个

肺:
  is: bodypart inside air important pair innate
  brings: 呼吸, 抽烟, 咳, 炎, 气炸, 没心, 氧气, 黑, 叶, 身体, 长, 人, 活量
  own: 抽烟的人是黑的 | 生气时说要炸了

骨头:
  is: bodypart inside hard white important idiom innate
  brings: 钙, 折, 狗, 架, 关节, 206, 汤, 硬, 髓, 骷髅, 身体, 长, 人
  own: 大人有两百多块 | 断了要养一百天

肌肉:
  is: bodypart gym important cool innate common
  brings: 健身, 腹, 蛋白粉, 练, 酸痛, 块, 肱二头, 猛男, 线条, 拉伤, 身体, 长, 人
  own: 练出来就想秀 | 不练就变肥的

血:
  is: bodypart liquid red inside important flows innate
  brings: 型, 献, 流, 管, 抽, 贫, 吸, 伤口, 压, 腥, 身体, 长, 人
  own: 分好几种型 | 有人一见就晕

皮肤:
  is: bodypart soft elastic important innate common
  brings: 白, 黑, 晒, 保养, 过敏, 毛孔, 游戏, 光滑, 干, 护, 身体, 长, 人
  own: 游戏里要花钱买 | 人体最大的器官

酒窝:
  is: face cute pair pretty head innate looks
  brings: 笑, 脸颊, 甜, 林俊杰, 凹, 梨涡, 天生, 遗传, 长睫毛, 迷人, 脸, 长, 照镜子
  own: 一笑才出现 | 林俊杰唱过

皱纹:
  is: face annoying common head innate looks
  brings: 老, 抬头, 岁月, 眼霜, 抗衰, 笑, 夹死蚊子, 褶, 脸, 长, 照镜子, 鱼尾, 法令
  own: 岁月留下的 | 笑多了眼角会有

黑眼圈:
  is: face eyes black annoying common head innate looks
  brings: 熬夜, 熊猫, 遮瑕, 失眠, 眼袋, 憔悴, 加班, 眼霜, 没睡好, 烟熏, 脸, 长, 照镜子
  own: 熬夜的证据 | 和国宝同款

痘痘:
  is: face annoying tiny common head innate looks
  brings: 青春, 挤, 上火, 印, 冒, 熬夜, 粉刺, 辣, 额头, 油, 脸, 长, 照镜子
  own: 总忍不住想挤 | 被说是青春的标志

雀斑:
  is: face tiny brown grains common head innate looks
  brings: 点, 晒, 鼻梁, 遮, 激光, 欧美, 妆, 色素, 遗传, 俏皮, 脸, 长, 照镜子
  own: 像撒了一把芝麻 | 有人还专门画上去

双下巴:
  is: face annoying common neck innate looks
  brings: 胖, 低头, 肉, 自拍, 减肥, 修图, 两层, 挤, 角度, 富态, 脸, 长, 照镜子
  own: 一低头就出来 | 自拍要找角度藏

刘海:
  is: hair women head innate looks black
  brings: 额头, 齐, 剪, 油, 斜, 手机屏, 遮, 风吹, 八字, 脸, 长, 照镜子, 空气
  own: 自己剪总翻车 | 风再大也得护住

感冒:
  is: ailment common medical annoying anyone affects passes winter
  brings: 鼻涕, 咳嗽, 着凉, 热水, 传染, 喷嚏, 板蓝根, 鼻塞, 七天, 流感, 病, 医生, 难受
  own: 吃不吃药都得七天 | 会被劝多喝热水

发烧:
  is: ailment medical common annoying anyone affects passes measure
  brings: 体温, 退, 额头, 布洛芬, 冷, 捂汗, 迷糊, 请假, 友, 病, 医生, 难受, 38度
  own: 身上烫却觉得冷 | 摸摸额头就知道

咳嗽:
  is: ailment sound reflex common medical annoying anyone
  brings: 嗓子, 痰, 止, 枇杷膏, 梨, 肺, 呛, 咳咳, 糖浆, 暗示, 病, 医生, 难受
  own: 和爱情一样藏不住 | 也能用来提醒别人

头疼:
  is: ailment pain common medical reflex annoying anyone affects
  brings: 偏, 太阳穴, 止痛药, 紧箍咒, 曹操, 揉, 炸, 麻烦, 胀, 吹风, 病, 医生, 难受
  own: 遇到麻烦事也这么说 | 曹操的老毛病

牙疼:
  is: ailment mouth pain medical common annoying anyone affects
  brings: 蛀, 智齿, 拔, 肿, 捂脸, 冷热, 根管, 糖, 神经, 病, 医生, 难受, 不是病
  own: 都说不是病却要命 | 半边脸都肿了

拉肚子:
  is: ailment awkward reflex common medical annoying anyone affects passes
  brings: 厕所, 吃坏, 腹泻, 蒙脱石散, 虚脱, 纸, 跑, 路边摊, 窜, 肠胃, 病, 医生, 难受
  own: 一趟一趟地跑 | 多半是吃错东西了

便秘:
  is: ailment awkward common lengthy medical annoying anyone
  brings: 蹲, 香蕉, 厕所, 通, 开塞露, 腿麻, 纤维, 几天, 使劲, 蜂蜜, 病, 医生, 难受
  own: 蹲到腿麻也没结果 | 有人劝你吃香蕉

过敏:
  is: ailment medical common annoying anyone spring
  brings: 花粉, 痒, 疹子, 海鲜, 芒果, 猫毛, 鼻炎, 皮试, 源, 肿, 病, 医生, 难受
  own: 别人没事就你不行 | 得查清楚源头

中暑:
  is: ailment summer danger medical annoying anyone affects
  brings: 藿香正气, 晕倒, 高温, 军训, 太阳, 阴凉, 脱水, 热射病, 人中, 晒, 病, 医生, 难受
  own: 军训时有人因它倒下 | 赶紧抬去阴凉处

晕车:
  is: ailment reflex common annoying anyone affects
  brings: 吐, 恶心, 塑料袋, 前排, 开窗, 橘子皮, 药, 颠, 山路, 汽油味, 病, 医生, 难受
  own: 得坐前排开窗 | 自己开就没事

失眠:
  is: ailment night sleep common lengthy annoying anyone affects
  brings: 数羊, 睡不着, 褪黑素, 翻来覆去, 凌晨, 安眠药, 焦虑, 天亮, 咖啡, 黑眼圈, 病, 医生, 难受
  own: 羊数了几千只 | 越着急越没用

近视:
  is: eyes common measure medical annoying anyone
  brings: 眼镜, 度数, 模糊, 眯, 视力表, 激光, 手机, 黑板, 散光, 隐形, 病, 医生, 难受
  own: 远处的人脸看不清 | 看远处要眯着

骨折:
  is: ailment pain medical lengthy annoying anyone
  brings: 石膏, 拐杖, 摔, 拍片, 一百天, 打折, 钢板, 断, 接, 绷带, 病, 医生, 难受
  own: 要打石膏 | 商家降价也这么喊

抽筋:
  is: ailment pain reflex brief common annoying anyone passes
  brings: 小腿, 缺钙, 游泳, 半夜, 掰, 痉挛, 拉伸, 脚趾, 哪吒, 僵, 病, 医生, 难受
  own: 半夜能把人疼醒 | 游泳时最怕

落枕:
  is: ailment pain sleep common annoying anyone passes
  brings: 脖子, 歪, 转头, 睡姿, 僵, 膏药, 热敷, 扭, 醒来, 按摩, 病, 医生, 难受
  own: 一觉醒来不能回头 | 看人得转整个身子

口腔溃疡:
  is: ailment mouth pain common annoying anyone passes
  brings: 上火, 维生素, 西瓜霜, 咬破, 舔, 辣, 贴, 嘴, 创面, 反复, 病, 医生, 难受
  own: 小小一点毁了每顿饭 | 越疼越想舔

脱发:
  is: hair common lengthy sad annoying anyone looks
  brings: 秃, 发际线, 程序员, 植, 地中海, 生姜, 枕头, 霸王, 熬夜, 一把, 病, 医生, 难受
  own: 洗澡时最心痛 | 程序员的烦恼

晒伤:
  is: ailment summer pain annoying anyone passes
  brings: 脱皮, 太阳, 海边, 芦荟, 防晒, 紫外线, 火辣, 军训, 黑, 印, 病, 医生, 难受
  own: 过几天会脱皮 | 从海边回来常有

打喷嚏:
  is: activity sound brief reflex common anyone
  brings: 阿嚏, 有人想, 感冒, 花粉, 捂, 鼻子, 骂, 胡椒, 闭眼, 纸巾, 忍不住, 身体, 突然
  own: 据说是有人想你 | 那一下睁不开眼

打嗝:
  is: activity sound mouth awkward reflex common anyone
  brings: 饱, 可乐, 吓, 憋气, 喝水, 停不下, 膈肌, 嗝, 气, 噎, 忍不住, 身体, 突然
  own: 被吓一跳就好了 | 喝完汽水来一个

打哈欠:
  is: activity mouth sleep brief reflex common anyone
  brings: 困, 传染, 张嘴, 眼泪, 无聊, 捂, 伸懒腰, 上课, 开会, 缺氧, 忍不住, 身体, 突然
  own: 看别人来自己也来 | 会带出点眼泪

打呼噜:
  is: activity sleep loud night annoying common
  brings: 鼾, 室友, 吵, 耳塞, 爸爸, 雷, 侧睡, 猫, 胖, 不承认, 忍不住, 身体, 突然
  own: 本人从来不承认 | 室友深受其害

放屁:
  is: activity smelly awkward sound reflex common
  brings: 臭, 红薯, 憋, 噗, 黄豆, 胡说, 响, 脱裤子, 谁, 忍不住, 身体, 突然, 电梯
  own: 电梯里没人承认 | 据说响的不臭

出汗:
  is: activity wet summer reflex common anyone
  brings: 热, 运动, 擦, 湿透, 冷, 手心, 毛孔, 紧张, 臭, 黏, 忍不住, 身体, 突然
  own: 紧张时手心也会 | 后背会湿一大片

流鼻血:
  is: face ailment brief reflex common red
  brings: 上火, 仰头, 纸, 塞, 干燥, 美女, 撞, 止, 冷敷, 挖, 忍不住, 身体, 突然
  own: 漫画里看见美女就会 | 其实不该仰头

脸红:
  is: activity face awkward reflex common red
  brings: 害羞, 喝酒, 心跳, 耳根, 暗恋, 紧张, 发烫, 关公, 苹果, 撒谎, 忍不住, 身体, 突然
  own: 害羞时藏不住 | 有人一杯酒就这样

眨眼:
  is: activity eyes face brief reflex common
  brings: 一瞬间, 放电, 暗示, wink, 星星, 杀人, 闭, 干, 拍照, 绑架, 忍不住, 身体, 突然
  own: 一天上万次 | 被绑架了就做这个

发抖:
  is: activity brief reflex common anyone passes
  brings: 冷, 害怕, 哆嗦, 瑟瑟, 颤, 气得, 牙, 腿, 紧张, 寒战, 忍不住, 身体, 突然
  own: 冷了怕了都会 | 食堂阿姨的手常这样

口罩:
  is: medical face worn protect disposable lightweight daily mouth
  brings: 疫情, n95, 勒耳朵, 闷, 雾霾, 遮脸, 起雾, 蓝色, 明星, 飞沫, 医生, 病, 治
  own: 戴久了耳朵疼 | 没化妆时的救星

创可贴:
  is: medical sticky small disposable protect cheap flat carry
  brings: 伤口, 割破, 磨脚, 云南白药, 防水, 撕, 止血, 手指, 邦迪, 贴, 医生, 病, 治
  own: 只管得了小伤 | 新鞋磨脚也用它

绷带:
  is: medical white long protect fasten emergency
  brings: 缠, 包扎, 木乃伊, 纱布, 伤口, 止血, 卷, 吊, 打结, 吃鸡, 医生, 病, 治
  own: 木乃伊全身都是 | 一圈一圈地缠

体温计:
  is: medical measure long small home fragile daily
  brings: 发烧, 水银, 腋下, 甩, 37度, 夹, 五分钟, 额温枪, 刻度, 量, 医生, 病, 治
  own: 用之前甩一甩 | 要夹五分钟

听诊器:
  is: medical metal modern tool worn cold
  brings: 心跳, 胸口, 深呼吸, 挂, 耳朵, 白大褂, 肺, 凉, 圆, 内科, 医生, 病, 治
  own: 贴上来冰一下 | 总挂在白大褂外面

轮椅:
  is: medical wheels sit metal help foot durable
  brings: 推, 残疾, 腿, 无障碍, 霍金, 坡道, 电动, 卖拐, 折叠, 老人, 医生, 病, 治
  own: 霍金离不开 | 遇到台阶就犯难

拐杖:
  is: medical long held handle wood help foot elders
  brings: 拄, 老人, 三条腿, 赵本山, 骨折, 龙头, 撑, 瘸, 扶, 登山, 医生, 病, 治
  own: 老人的第三条腿 | 赵本山卖过

中药:
  is: medical bitter chinese brown traditional smelly hot ancient
  brings: 熬, 草, 方子, 把脉, 调理, 砂锅, 当归, 抓, 渣, 良, 医生, 病, 治
  own: 得捏着鼻子灌 | 要用砂锅慢慢熬

胶囊:
  is: medical tiny modern lightweight common small
  brings: 吞, 药, 壳, 温水, 两色, 感冒, 时间, 旅馆, 粉, 一粒, 医生, 病, 治
  own: 两截套在一起 | 有种旅馆也叫这个

维生素:
  is: healthy bottled important modern store everyday
  brings: abc, 补, 片, 水果, 缺, 泡腾, 保健品, 软糖, 复合, 营养, 医生, 病, 治
  own: 按字母排队 | 多吃水果就不缺

眼药水:
  is: medical eyes liquid bottled small carry disposable clear
  brings: 滴, 仰头, 干涩, 疲劳, 红血丝, 假哭, 眨, 清凉, 张嘴, 隐形, 医生, 病, 治
  own: 用时会不自觉张嘴 | 演哭戏能作弊

膏药:
  is: medical sticky smelly flat elders disposable square chinese
  brings: 贴, 狗皮, 腰疼, 撕, 汗毛, 风湿, 发热, 麝香, 关节, 万通, 医生, 病, 治
  own: 撕下来带走汗毛 | 狗皮的甩不掉

风油精:
  is: green liquid smelly energize summer bottled skin
  brings: 太阳穴, 清凉, 蚊子, 辣眼, 提神, 小瓶, 晕车, 止痒, 抹, 万能, 医生, 病, 治
  own: 千万别碰眼睛 | 往太阳穴抹一点

打针:
  is: medical pain scary activity brief nervous paid
  brings: 屁股, 护士, 疫苗, 哭, 扎, 棉签, 皮试, 注射, 酒精, 胳膊, 医生, 病, 治
  own: 小孩一听就哭 | 擦酒精那刻最紧张

输液:
  is: medical activity lengthy paid slow pain
  brings: 吊瓶, 点滴, 手背, 挂水, 护士, 葡萄糖, 回血, 血管, 架子, 拔针, 医生, 病, 治
  own: 盯着一滴一滴往下掉 | 上厕所得举着瓶

手术:
  is: medical danger nervous pricey scary lengthy serious
  brings: 开刀, 麻醉, 签字, 缝, 主刀, 台, 无影灯, 疤, 成功, 住院, 医生, 病, 治
  own: 得家属签字 | 门口亮着灯

体检:
  is: medical activity queue morning nervous paid healthy
  brings: 空腹, 抽血, 报告, b超, 指标, 入职, 身高, 血压, 每年, 结节, 医生, 病, 治
  own: 去之前不能吃早饭 | 报告不敢打开看

针灸:
  is: medical chinese traditional ancient scary paid skill
  brings: 穴位, 扎, 银针, 中医, 经络, 刺猬, 酸胀, 艾, 面瘫, 捻, 医生, 病, 治
  own: 把人扎成刺猬 | 得找准穴位

拔罐:
  is: medical chinese traditional fire elders paid
  brings: 湿气, 印子, 后背, 紫, 吸, 火, 瓢虫, 中医, 玻璃, 刮痧, 医生, 病, 治
  own: 做完像七星瓢虫 | 颜色越深说你湿气越重

牙套:
  is: medical mouth pricey worn pain looks
  brings: 矫正, 钢, 整齐, 隐形, 塞菜, 两年, 保持器, 正畸, 妹, 拔牙, 医生, 病, 治
  own: 一戴就是两三年 | 吃完饭总挂菜

梳子:
  is: daily hair held wood bathroom carry cheap
  brings: 齿, 头发, 打结, 牛角, 谭木匠, 和尚, 静电, 镜子, 顺, 掉发, 用, 每天, 收拾
  own: 一排齿却不咬人 | 和尚用不上

剃须刀:
  is: daily men cut face bathroom held charge
  brings: 胡子, 刮, 飞利浦, 吉列, 泡沫, 电动, 刀片, 下巴, 送男友, 嗡, 用, 每天, 收拾
  own: 送男友的常见礼物 | 专在下巴上忙活

指甲刀:
  is: daily metal small hand carry cheap tool
  brings: 剪, 咔哒, 锉, 钥匙扣, 崩, 脚趾, 找不到, 倒刺, 钳, 修, 用, 每天, 收拾
  own: 碎屑会到处崩 | 常挂在钥匙串上

棉签:
  is: daily white tiny disposable cheap clean long
  brings: 掏耳朵, 碘伏, 消毒, 两头, 核酸, 按住, 蘸, 化妆, 棒, 抽血, 用, 每天, 收拾
  own: 常被拿来掏耳朵 | 抽完血用它按着

牙线:
  is: daily mouth clean disposable tiny cord cheap
  brings: 牙缝, 剔, 塞, 饭后, 出血, 弓, 牙医, 肉丝, 盒, 拉, 用, 每天, 收拾
  own: 专管缝里的事 | 比竹签温柔

隐形眼镜:
  is: eyes clear tiny soft worn pair
  brings: 美瞳, 日抛, 护理液, 近视, 抠, 戴, 干, 度数, 滑片, 博士伦, 用, 每天, 收拾
  own: 掉地上就找不着 | 睡前一定要摘

体重秤:
  is: daily measure floor home square durable
  brings: 称, 减肥, 斤, 站, 胖, 数字, 坏了, 体脂, 脱鞋, 不敢, 用, 每天, 收拾
  own: 总怀疑它坏了 | 上去前能脱的都脱

洗澡:
  is: activity water clean relax everyday wet
  brings: 搓, 淋浴, 唱歌, 热水, 沐浴露, 泡, 冲凉, 澡堂, 毛巾, 光, 洗, 舒服, 身体
  own: 这时唱歌最好听 | 之前不想去，去了不想出

刷牙:
  is: activity mouth clean morning everyday foam brief
  brings: 牙膏, 早晚, 漱口, 三分钟, 泡沫, 杯, 出血, 薄荷, 上下, 干呕, 洗, 舒服, 身体
  own: 早晚各一次 | 之后吃橘子特别苦

泡脚:
  is: activity foot water hot relax night elders
  brings: 热水, 盆, 艾草, 养生, 睡前, 桶, 生姜, 出汗, 足浴, 加水, 洗, 舒服, 身体
  own: 睡前来一盆 | 水凉了再添点

理发:
  is: activity hair paid member common skill indoor looks
  brings: 托尼, 剪, 办卡, 短一点, 推子, 正月, 舅舅, 洗剪吹, 翻车, 镜子, 洗, 舒服, 身体
  own: 说好只修一点点 | 正月里有忌讳

化妆:
  is: activity face women skill solo looks
  brings: 口红, 粉底, 素颜, 卸, 镜子, 换头, 出门, 眼线, 美, 补, 洗, 舒服, 身体
  own: 说五分钟其实一小时 | 晚上还得卸掉

按摩:
  is: activity relax paid hand comfy indoor
  brings: 捏, 推拿, 盲人, 肩颈, 力度, 精油, 穴位, 椅, 酸爽, 洗, 舒服, 身体, 技师
  own: 会问你力度行不行 | 又疼又舒服

减肥:
  is: activity lengthy sweat common solo hardwork looks
  brings: 节食, 瘦, 体重, 反弹, 卡路里, 管住嘴, 沙拉, 平台期, 饿, 洗, 舒服, 身体, 明天
  own: 永远从明天开始 | 吃饱了才有力气干

纹身:
  is: pain cool divisive paid looks youth
  brings: 图案, 花臂, 刺青, 洗, 岳飞, 青龙, 社会, 师傅, 贴, 考公, 舒服, 身体
  own: 岳飞背上有 | 后悔了很难洗掉

额头:
  is: bodypart face head looks innate common hair
  brings: 脑门, 刘海, 发烧, 抬头纹, 亲, 弹, 发际线, 印堂, 磕, 月牙, 身体, 长, 人
  own: 发烧先摸这儿 | 常被刘海挡着

下巴:
  is: bodypart face head looks innate common neck
  brings: 双, 尖, 惊掉, 胡子, 托, 脱臼, 锥子, 漏, 抬, 整容, 身体, 长, 人
  own: 吃惊时会掉 | 胖了会多一层

胳膊:
  is: bodypart pair long important innate common
  brings: 手臂, 肘, 拧, 挽, 肌肉, 袖子, 抬, 打针, 往外拐, 身体, 长, 人, 大腿
  own: 拧不过大腿 | 不能往外拐

大腿:
  is: bodypart foot pair important innate common
  brings: 抱, 拍, 粗, 肉, 根, 坐, 裤子, 掐, 二郎, 身体, 长, 人, 胳膊
  own: 厉害的人的要抱紧 | 后悔时会拍

嗓子:
  is: bodypart neck important inside innate common
  brings: 喉咙, 哑, 疼, 金, 唱歌, 清, 冒烟, 刀片, 鱼刺, 润, 身体, 长, 人
  own: 喊多了会哑 | 鱼刺爱卡在这儿

眼泪:
  is: eyes liquid clear sad salty innate common reflex
  brings: 哭, 流, 擦, 洋葱, 珍珠, 打转, 纸巾, 感动, 不值钱, 身体, 长, 人, 鳄鱼
  own: 鳄鱼的不可信 | 切洋葱就有

口水:
  is: mouth liquid awkward innate common reflex
  brings: 流, 馋, 咽, 枕头, 鸡, 战, 喷, 唾液, 歌, 羊驼, 身体, 长, 人
  own: 看见好吃的就来 | 午睡醒来袖子上有

指纹:
  is: bodypart hand patterned password innate common
  brings: 解锁, 按手印, 破案, 独一无二, 打卡, 斗, 簸箕, 录, 手套, 螺, 身体, 长, 人
  own: 每个人的都不一样 | 破案常靠它

鼻炎:
  is: ailment lengthy medical annoying affects anyone
  brings: 喷嚏, 鼻塞, 纸巾, 过敏, 换季, 喷雾, 擤, 花粉, 不通气, 慢性, 病, 难受, 医生
  own: 纸巾用得特别快 | 两个孔轮流上班

上火:
  is: ailment passes chinese common annoying affects anyone
  brings: 凉茶, 长痘, 溃疡, 辣, 嗓子, 热气, 荔枝, 牙龈, 降, 着急, 病, 难受, 医生
  own: 什么毛病都能怪它 | 很难跟老外解释

冻疮:
  is: ailment winter pain annoying affects anyone
  brings: 手, 耳朵, 痒, 肿, 萝卜, 南方, 生姜, 复发, 裂, 暖, 病, 难受, 医生
  own: 一暖和就痒 | 手指肿成胡萝卜

崴脚:
  is: ailment foot pain passes medical annoying affects anyone
  brings: 扭伤, 肿, 冰敷, 高跟鞋, 踝, 瘸, 台阶, 红花油, 篮球, 韧带, 病, 难受, 医生
  own: 肿得像馒头 | 踩空一步就中招

温度计:
  is: measure long held
  brings: 刻度, 水银, 气温, 冷热
