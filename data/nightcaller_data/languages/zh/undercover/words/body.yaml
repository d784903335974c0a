眼睛:
  is: bodypart face head pair eyes important round innate
  brings: 看, 近视, 眨, 泪, 双眼皮, 瞳孔, 闭, 瞪, 视力, 身体, 长, 人, 窗户
  says: bodypart=是身体的一部分 | face=就长在脸上 | head=在脖子以上 | pair=左右各一个 | eyes=看东西少不了 | important=没了可不行 | round=有的人圆圆的 | innate=生下来就有
  own: 心灵的窗户 | 容不下沙 | 孙悟空的被炼过 | 画龙最后点的就是它
鼻子:
  is: bodypart face head air important innate
  brings: 闻, 呼吸, 孔, 塞, 匹诺曹, 大象, 涕, 梁, 挖, 黑头, 身体, 长, 人
  says: bodypart=是身体的一部分 | face=就长在脸上 | head=长在脑袋上 | air=喘气用得上 | important=没了可不行 | innate=生下来就有
  own: 说谎会变长 | 感冒了就罢工 | 狗的特别灵 | 小丑的是个红球
耳朵:
  is: bodypart head pair important innate common
  brings: 听, 掏, 垂, 聋, 揪, 耳机, 软, 洞, 屎, 兔子, 身体, 长, 人
  says: bodypart=是身体的一部分 | head=长在脑袋上 | pair=左右各一个 | important=没了可不行 | innate=生下来就有
  own: 左边进右边出 | 不听话会被揪 | 手烫着了就去捏它 | 木匠爱在上面别支笔
嘴巴:
  is: bodypart face head mouth important innate
  brings: 吃, 说话, 亲, 唇, 闭, 张, 硬, 樱桃, 祸, 乌鸦, 身体, 长, 人
  says: bodypart=是身体的一部分 | face=就长在脸上 | head=在脖子以上 | mouth=能张也能合 | important=没了可不行 | innate=生下来就有
  own: 祸从这儿出 | 吃饭说话都靠它 | 想减肥先得管住它 | 有人的像抹了蜜
牙齿:
  is: bodypart mouth white hard important innate
  brings: 刷, 蛀, 咬, 拔, 智, 换, 矫正, 嚼, 门, 缝, 身体, 长, 人
  says: bodypart=是身体的一部分 | mouth=张开嘴才看得见 | white=白一点才好看 | hard=特别硬 | important=没了很不方便 | innate=都是自己长的
  own: 一辈子有两套 | 疼起来真要命 | 糖吃多了会有洞 | 小时候掉了扔房顶
舌头:
  is: bodypart mouth red innate common soft
  brings: 味觉, 舔, 咬, 苔, 吐, 烫, 绕口令, 毒, 卷, 尝, 身体, 长, 人
  says: bodypart=是身体的一部分 | mouth=张开嘴才看得见 | red=颜色偏红 | innate=生下来就有 | soft=软乎乎的
  own: 中医要你伸出来 | 酸甜苦辣它先知道 | 冬天别拿它碰铁栏杆 | 念绕口令容易打结
眉毛:
  is: bodypart face head pair black curved innate common looks
  brings: 皱, 画, 挑, 修, 浓, 火烧, 蜡笔小新, 柳叶, 纹, 剃, 身体, 长, 人
  says: bodypart=是身体的一部分 | face=就长在脸上 | head=在脖子以上 | pair=左右两边都有 | black=一般是黑的 | curved=带点弧度 | innate=都是自己长的 | looks=挺影响颜值
  own: 着急时说火烧到它 | 剃掉了特别怪 | 发愁时会拧到一起 | 蜡笔小新的特别粗
睫毛:
  is: bodypart eyes face curved black tiny innate common
  brings: 长, 翘, 假, 刷, 眨, 倒, 夹, 掉眼里, 精, 浓密, 身体, 人
  says: bodypart=是身体的一部分 | eyes=离眼睛很近 | face=就长在脸上 | curved=带点弧度 | black=一般是黑的 | tiny=又细又小 | innate=都是自己长的
  own: 越长越翘越好看 | 本是挡灰的却掉进眼里 | 有人花钱去种 | 有专门的夹子对付它
头发:
  is: bodypart hair head black innate looks
  brings: 掉, 剪, 染, 烫, 秃, 洗, 白, 扎, 油, 程序员, 身体, 长, 人
  says: bodypart=是身体的一部分 | hair=是一根一根的 | head=在脖子以上 | black=咱们的多是黑色 | innate=都是自己长的 | looks=特别影响颜值
  own: 越熬夜越少 | 地上到处都是 | 两天不洗就油 | 出家先得去掉它
胡子:
  is: face men black mouth head innate looks
  brings: 刮, 剃, 络腮, 八字, 扎人, 圣诞老人, 关羽, 茬, 山羊, 留, 身体, 长, 人
  says: face=就长在脸上 | men=一般男的才有 | black=多半是黑的 | mouth=离嘴很近 | head=长在脑袋上 | innate=都是自己长的 | looks=挺影响形象
  own: 几天不管就显老 | 亲小孩会被嫌扎 | 关羽的特别长 | 圣诞老人有一大把
脖子:
  is: bodypart neck long important innate common
  brings: 颈椎, 长颈鹿, 落枕, 项链, 喉结, 围巾, 扭, 粗, 缩, 卡, 身体, 长, 人
  says: bodypart=是身体的一部分 | neck=就在脑袋下面 | long=长一点显气质 | important=这地方可伤不得 | innate=生下来就有
  own: 低头族这儿最酸 | 长颈鹿的最长 | 一冷就往里缩 | 鸭的卤了很好啃
肩膀:
  is: bodypart pair neck important innate common
  brings: 扛, 靠, 宽, 耸, 拍, 担, 巨人, 周炎, 直角, 酸, 身体, 长, 人
  says: bodypart=是身体的一部分 | pair=左右各一个 | neck=离脖子很近 | important=干活少不了它 | innate=生下来就有
  own: 难过时借你靠 | 责任都扛在这儿 | 宽的穿衣服好看 | 牛顿说站在巨人的上面
手指:
  is: bodypart hand long important innate common
  brings: 十个, 指纹, 戒指, 点, 拇, 连心, 掰, 关节, 数, 勾, 身体, 长, 人
  says: bodypart=是身体的一部分 | hand=干细活全靠它 | long=细长的才好看 | important=没了很不方便 | innate=生下来就有
  own: 十个有长有短 | 小时候靠它算数 | 掰一掰会咔咔响 | 小宝宝爱放嘴里嘬
指甲:
  is: bodypart hand hard tiny innate common
  brings: 剪, 美甲, 啃, 月牙, 抓, 黑板, 长, 灰, 缝, 挠, 身体, 人
  says: bodypart=是身体的一部分 | hand=伸手就能看见 | hard=摸着硬硬的 | tiny=就那么一小点 | innate=都是自己长的
  own: 剪了不疼还会长 | 有人紧张就啃 | 根上有个小月牙 | 刮黑板的声音要命
拳头:
  is: bodypart hand hard pair innate common
  brings: 握, 打, 揍, 沙包, 攥, 硬, 碰, 捶, 抱, 身体, 长, 人, 石头
  says: bodypart=算身体的一部分 | hand=得用到手 | hard=硬邦邦的 | pair=左右各一个 | innate=不用买自己就有
  own: 生气时会攥紧 | 据说和心脏一样大 | 能赢剪刀却输给布 | 星爷电影里有砂锅大的
肚子:
  is: bodypart soft important idiom innate common
  brings: 饿, 咕咕, 啤酒, 疼, 赘肉, 脐, 撑, 怀孕, 腹肌, 宰相, 身体, 长, 人
  says: bodypart=是身体的一部分 | soft=摸着软软的 | important=得好好护着 | idiom=好多俗话提到它 | innate=生下来就有
  own: 饿了会叫 | 宰相的能撑船 | 拍照时得使劲收 | 再热也得盖点被
腰:
  is: bodypart important idiom everyday innate common
  brings: 细, 弯, 酸, 闪, 椎间盘, 皮带, 叉, 水桶, 撑, 扭, 身体, 长, 人
  says: bodypart=是身体的一部分 | important=伤了可麻烦了 | idiom=好多俗话提到它 | everyday=天天都得用 | innate=生下来就有
  own: 坐久了最受罪 | 不为五斗米折它 | 大人说小孩没有这个 | 搬重物容易闪着
屁股:
  is: bodypart awkward idiom innate common pain
  brings: 坐, 打针, 挨打, 翘, 老虎, 臀, 拍, 擦, 两瓣, 跟, 身体, 长, 人
  says: bodypart=是身体的一部分 | awkward=不好意思给人看 | idiom=好多俗话提到它 | innate=生下来就有 | pain=摔着了挺疼
  own: 小时候挨打的地方 | 老虎的摸不得 | 自带的坐垫 | 起晚了太阳就晒到它
膝盖:
  is: bodypart foot pair important innate common
  brings: 跪, 半月板, 弯, 关节, 磕, 秋裤, 护, 积液, 身体, 长, 人, 黄金, 中箭
  says: bodypart=是身体的一部分 | foot=在下半身 | pair=左右各一个 | important=伤了可麻烦了 | innate=生下来就有
  own: 男儿这下面有黄金 | 爬山最伤它 | 小锤一敲腿就弹 | 蹲下时会咔哒响
脚:
  is: bodypart foot pair floor important innate
  brings: 走, 鞋, 臭, 泡, 趾, 踢, 崴, 码, 印, 痒, 身体, 长, 人
  says: bodypart=是身体的一部分 | foot=走路少不了它 | pair=左右各一个 | floor=平时挨着地 | important=没了可不行 | innate=生下来就有
  own: 睡前泡一泡 | 离脑袋最远 | 大小按码算 | 底下一挠就想笑
心脏:
  is: bodypart inside important red innate common
  brings: 跳, 扑通, 血, 左边, 泵, 搭桥, 起搏, 病, 心电图, 早搏, 身体, 长, 人
  says: bodypart=是身体的一部分 | inside=从外面看不见 | important=没了可不行 | red=颜色是红的 | innate=生下来就有
  own: 一辈子不能休息 | 见到喜欢的人会加速 | 位置稍微偏左 | 堵了得搭桥
大脑:
  is: bodypart inside brainy important innate common
  brings: 思考, 记忆, 聪明, 进水, 空白, 核桃, 左右, 神经, 僵尸, 最强, 身体, 长, 人
  says: bodypart=是身体的一部分 | inside=从外面看不见 | brainy=想事情少不了它 | important=没了可不行 | innate=生下来就有
  own: 考试时一片空白 | 长得像核桃 | 犯傻就说它进水了 | 有档节目比谁的最强
胃:
  is: bodypart inside important innate common dine
  brings: 消化, 饿, 酸, 疼, 养, 镜, 撑, 粥, 口, 反, 身体, 长, 人
  says: bodypart=是身体的一部分 | inside=从外面看不见 | important=得好好养着 | innate=生下来就有 | dine=跟吃饭关系很大
  own: 不按时吃饭它会抗议 | 装甜品的是另一个 | 都说小米粥养它 | 霸道总裁这儿都不好
肺:
  is: bodypart inside air important pair innate
  brings: 呼吸, 抽烟, 咳, 炎, 气炸, 没心, 氧气, 黑, 叶, 身体, 长, 人, 活量
  says: bodypart=是身体的一部分 | inside=从外面看不见 | air=喘气少不了它 | important=没了可不行 | pair=左右两边都有 | innate=生下来就有
  own: 抽烟的人是黑的 | 生气时说要炸了 | 体测要使劲吹着测它 | 都说吃梨能润它
骨头:
  is: bodypart inside hard white important idiom innate
  brings: 钙, 折, 狗, 架, 关节, 206, 汤, 硬, 髓, 骷髅, 身体, 长, 人
  says: bodypart=是身体的一部分 | inside=从外面看不见 | hard=硬邦邦的 | white=颜色发白 | important=没了可不行 | idiom=好多俗话提到它 | innate=生下来就有
  own: 大人有两百多块 | 断了要养一百天 | 狗见了就走不动道 | 有人偏在鸡蛋里挑
肌肉:
  is: bodypart gym important cool innate common
  brings: 健身, 腹, 蛋白粉, 练, 酸痛, 块, 肱二头, 猛男, 线条, 拉伤, 身体, 长, 人
  says: bodypart=是身体的一部分 | gym=健身的人很在意 | important=干啥都少不了它 | cool=有型的看着很帅 | innate=自己身上就有 | common=其实人人都有
  own: 练出来就想秀 | 不练就变肥的 | 运动完第二天特别酸 | 有人八块有人一块
血:
  is: bodypart liquid red inside important flows innate
  brings: 型, 献, 流, 管, 抽, 贫, 吸, 伤口, 压, 腥, 身体, 长, 人
  says: bodypart=是身体的一部分 | liquid=是一种液体 | red=颜色是红的 | inside=平时从外面看不见 | important=没了可不行 | flows=一直在流动 | innate=生下来就有
  own: 分好几种型 | 有人一见就晕 | 献完会给个小红本 | 蚊子就冲它来的
皮肤:
  is: bodypart soft elastic important innate common
  brings: 白, 黑, 晒, 保养, 过敏, 毛孔, 游戏, 光滑, 干, 护, 身体, 长, 人
  says: bodypart=是身体的一部分 | soft=摸着软软的 | elastic=是有弹性的 | important=得好好保护 | innate=生下来就有
  own: 游戏里要花钱买 | 人体最大的器官 | 分干性和油性 | 一个夏天就黑了
酒窝:
  is: face cute pair pretty head innate looks
  brings: 笑, 脸颊, 甜, 林俊杰, 凹, 梨涡, 天生, 遗传, 长睫毛, 迷人, 脸, 长, 照镜子
  says: face=就长在脸上 | cute=看着挺可爱 | pair=常常一边一个 | pretty=有的人特别好看 | head=在脖子以上 | innate=一般是天生的 | looks=给颜值加分
  own: 一笑才出现 | 林俊杰唱过 | 让人想戳一下 | 传说是没喝孟婆汤的记号
皱纹:
  is: face annoying common head innate looks
  brings: 老, 抬头, 岁月, 眼霜, 抗衰, 笑, 夹死蚊子, 褶, 脸, 长, 照镜子, 鱼尾, 法令
  says: face=多半长在脸上 | annoying=没人想要 | common=这太常见了 | head=脖子以上最明显 | innate=是自己长出来的 | looks=挺影响颜值
  own: 岁月留下的 | 笑多了眼角会有 | 深的能夹死蚊子 | 一抬头就是三道
黑眼圈:
  is: face eyes black annoying common head innate looks
  brings: 熬夜, 熊猫, 遮瑕, 失眠, 眼袋, 憔悴, 加班, 眼霜, 没睡好, 烟熏, 脸, 长, 照镜子
  says: face=就挂在脸上 | eyes=两边对称着长 | black=颜色发暗 | annoying=谁都不想要 | common=现在太常见了 | head=在脖子以上 | innate=是自己长出来的 | looks=特别影响颜值
  own: 熬夜的证据 | 和国宝同款 | 遮瑕都盖不住 | 像自带烟熏妆
痘痘:
  is: face annoying tiny common head innate looks
  brings: 青春, 挤, 上火, 印, 冒, 熬夜, 粉刺, 辣, 额头, 油, 脸, 长, 照镜子
  says: face=多半长在脸上 | annoying=真的很烦人 | tiny=就那么一小点 | common=这太常见了 | head=脖子以上最多 | innate=是自己长出来的 | looks=挺影响颜值
  own: 总忍不住想挤 | 被说是青春的标志 | 吃顿火锅就冒出来 | 走了还留个印
雀斑:
  is: face tiny brown grains common head innate looks
  brings: 点, 晒, 鼻梁, 遮, 激光, 欧美, 妆, 色素, 遗传, 俏皮, 脸, 长, 照镜子
  says: face=多半长在脸上 | tiny=都特别小 | brown=是浅褐色的 | grains=一点一点的 | common=不算少见 | head=在脖子以上 | innate=是自己长出来的 | looks=多少影响长相
  own: 像撒了一把芝麻 | 有人还专门画上去 | 欧美小孩特别多 | 越晒越明显
双下巴:
  is: face annoying common neck innate looks
  brings: 胖, 低头, 肉, 自拍, 减肥, 修图, 两层, 挤, 角度, 富态, 脸, 长, 照镜子
  says: face=挂在脸上 | annoying=没人想要 | common=挺常见的 | neck=离脖子很近 | innate=是自己长出来的 | looks=挺影响颜值
  own: 一低头就出来 | 自拍要找角度藏 | 是发福的信号 | 捏着软乎乎一层肉
刘海:
  is: hair women head innate looks black
  brings: 额头, 齐, 剪, 油, 斜, 手机屏, 遮, 风吹, 八字, 脸, 长, 照镜子, 空气
  says: hair=跟头发有关 | women=女生更在意 | head=在脖子以上 | innate=是自己身上的 | looks=特别影响颜值 | black=多半是黑的
  own: 自己剪总翻车 | 风再大也得护住 | 有齐的也有斜的 | 懒了就单洗这一撮
感冒:
  is: ailment common medical annoying anyone affects passes winter
  brings: 鼻涕, 咳嗽, 着凉, 热水, 传染, 喷嚏, 板蓝根, 鼻塞, 七天, 流感, 病, 医生, 难受
  says: ailment=得了浑身不舒服 | common=太常见了 | annoying=赶上了真烦 | anyone=谁都有过 | affects=干啥都没精神 | passes=过几天就好了 | winter=天一冷就容易有
  own: 吃不吃药都得七天 | 会被劝多喝热水 | 一个人能传一办公室 | 对啥没兴趣也能这么说
发烧:
  is: ailment medical common annoying anyone affects passes measure
  brings: 体温, 退, 额头, 布洛芬, 冷, 捂汗, 迷糊, 请假, 友, 病, 医生, 难受, 38度
  says: ailment=浑身都不舒服 | medical=严重了得去医院 | common=挺常见的 | annoying=赶上了真遭罪 | anyone=谁都有过 | affects=整个人昏昏沉沉 | passes=一般几天就好 | measure=得看具体数字
  own: 身上烫却觉得冷 | 摸摸额头就知道 | 妈妈让捂一身汗 | 玩音响入迷的也叫这个
咳嗽:
  is: ailment sound reflex common medical annoying anyone
  brings: 嗓子, 痰, 止, 枇杷膏, 梨, 肺, 呛, 咳咳, 糖浆, 暗示, 病, 医生, 难受
  says: ailment=挺不舒服的 | sound=旁边人都听得见 | reflex=想忍都忍不住 | common=太常见了 | medical=老不好得看医生 | annoying=没完没了真烦 | anyone=谁都有过
  own: 和爱情一样藏不住 | 也能用来提醒别人 | 得来点枇杷膏 | 喝水呛着了也会
头疼:
  is: ailment pain common medical reflex annoying anyone affects
  brings: 偏, 太阳穴, 止痛药, 紧箍咒, 曹操, 揉, 炸, 麻烦, 胀, 吹风, 病, 医生, 难受
  says: ailment=挺不舒服的 | pain=一阵一阵地痛 | common=挺常见的 | reflex=说来就来管不住 | annoying=犯起来真烦 | anyone=谁都有过 | affects=啥也干不进去
  own: 遇到麻烦事也这么说 | 曹操的老毛病 | 忍不住揉太阳穴 | 孙悟空一听念咒就犯
牙疼:
  is: ailment mouth pain medical common annoying anyone affects
  brings: 蛀, 智齿, 拔, 肿, 捂脸, 冷热, 根管, 糖, 神经, 病, 医生, 难受, 不是病
  says: ailment=犯起来真难受 | mouth=问题出在嘴里 | pain=痛得钻心 | medical=最好去看医生 | common=挺常见的 | annoying=真的很折磨人 | anyone=很多人都有过 | affects=吃不好睡不好
  own: 都说不是病却要命 | 半边脸都肿了 | 冷的热的都不敢碰 | 偏方是咬粒花椒
拉肚子:
  is: ailment awkward reflex common medical annoying anyone affects passes
  brings: 厕所, 吃坏, 腹泻, 蒙脱石散, 虚脱, 纸, 跑, 路边摊, 窜, 肠胃, 病, 医生, 难受
  says: ailment=挺不舒服的 | awkward=在外面碰上很尴尬 | reflex=根本忍不住 | common=挺常见的 | annoying=赶上了真烦 | anyone=谁都有过 | affects=特别耽误事 | passes=一两天就好了
  own: 一趟一趟地跑 | 多半是吃错东西了 | 这时千万别相信屁 | 一天能瘦两斤
便秘:
  is: ailment awkward common lengthy medical annoying anyone
  brings: 蹲, 香蕉, 厕所, 通, 开塞露, 腿麻, 纤维, 几天, 使劲, 蜂蜜, 病, 医生, 难受
  says: ailment=挺不舒服的 | awkward=不好意思跟人说 | common=挺常见的 | lengthy=特别耗时间 | annoying=真的很折磨人 | anyone=很多人都有过
  own: 蹲到腿麻也没结果 | 有人劝你吃香蕉 | 脸都憋红了 | 最后得靠开塞露
过敏:
  is: ailment medical common annoying anyone spring
  brings: 花粉, 痒, 疹子, 海鲜, 芒果, 猫毛, 鼻炎, 皮试, 源, 肿, 病, 医生, 难受
  says: ailment=犯起来挺难受 | medical=严重了得去医院 | common=现在挺常见 | annoying=真的很烦人 | anyone=谁都可能碰上 | spring=春天特别多
  own: 别人没事就你不行 | 得查清楚源头 | 有人因此养不了猫 | 做皮试就为防它
中暑:
  is: ailment summer danger medical annoying anyone affects
  brings: 藿香正气, 晕倒, 高温, 军训, 太阳, 阴凉, 脱水, 热射病, 人中, 晒, 病, 医生, 难受
  says: ailment=浑身都不舒服 | summer=天一热就得当心 | danger=严重了很危险 | medical=弄不好得送医院 | annoying=赶上了真遭罪 | anyone=谁都可能碰上 | affects=啥也干不了了
  own: 军训时有人因它倒下 | 赶紧抬去阴凉处 | 先灌一支藿香正气 | 绿豆汤能防一防
晕车:
  is: ailment reflex common annoying anyone affects
  brings: 吐, 恶心, 塑料袋, 前排, 开窗, 橘子皮, 药, 颠, 山路, 汽油味, 病, 医生, 难受
  says: ailment=特别不舒服 | reflex=自己控制不了 | common=挺常见的 | annoying=真的很折磨人 | anyone=不少人都这样 | affects=半天缓不过来
  own: 得坐前排开窗 | 自己开就没事 | 随身备着塑料袋 | 闻橘子皮能好点
失眠:
  is: ailment night sleep common lengthy annoying anyone affects
  brings: 数羊, 睡不着, 褪黑素, 翻来覆去, 凌晨, 安眠药, 焦虑, 天亮, 咖啡, 黑眼圈, 病, 医生, 难受
  says: ailment=特别难受 | night=一到晚上就来 | sleep=跟睡觉有关 | common=现在挺常见 | lengthy=一耗就是几个钟头 | annoying=真的很折磨人 | anyone=很多人都有过 | affects=第二天没精神
  own: 羊数了几千只 | 越着急越没用 | 在床上翻来覆去烙饼 | 都怪下午那杯奶茶
近视:
  is: eyes common measure medical annoying anyone
  brings: 眼镜, 度数, 模糊, 眯, 视力表, 激光, 手机, 黑板, 散光, 隐形, 病, 医生, 难受
  says: eyes=是眼睛的事 | common=现在太常见了 | measure=轻重看数字 | medical=得去医院查查 | annoying=生活挺不方便 | anyone=好多人都有
  own: 远处的人脸看不清 | 看远处要眯着 | 当不了飞行员 | 爸妈都怪手机
骨折:
  is: ailment pain medical lengthy annoying anyone
  brings: 石膏, 拐杖, 摔, 拍片, 一百天, 打折, 钢板, 断, 接, 绷带, 病, 医生, 难受
  says: ailment=特别遭罪 | pain=疼得冒冷汗 | medical=必须得去医院 | lengthy=得养好几个月 | annoying=干啥都不方便 | anyone=谁都可能碰上
  own: 要打石膏 | 商家降价也这么喊 | 拍个片子就清楚了 | 严重的得打钢钉
抽筋:
  is: ailment pain reflex brief common annoying anyone passes
  brings: 小腿, 缺钙, 游泳, 半夜, 掰, 痉挛, 拉伸, 脚趾, 哪吒, 僵, 病, 医生, 难受
  says: ailment=特别难受 | pain=疼得直叫 | reflex=自己控制不了 | brief=一般就一小会儿 | common=挺常见的 | annoying=赶上了真烦 | anyone=谁都有过 | passes=缓一缓就好了
  own: 半夜能把人疼醒 | 游泳时最怕 | 都说是缺钙 | 赶紧把脚尖往回扳
落枕:
  is: ailment pain sleep common annoying anyone passes
  brings: 脖子, 歪, 转头, 睡姿, 僵, 膏药, 热敷, 扭, 醒来, 按摩, 病, 医生, 难受
  says: ailment=挺不舒服的 | pain=一动就疼 | sleep=跟睡觉有关 | common=挺常见的 | annoying=干啥都别扭 | anyone=很多人都有过 | passes=过两天就好了
  own: 一觉醒来不能回头 | 看人得转整个身子 | 歪着脑袋过一天 | 最怕有人在背后叫我
口腔溃疡:
  is: ailment mouth pain common annoying anyone passes
  brings: 上火, 维生素, 西瓜霜, 咬破, 舔, 辣, 贴, 嘴, 创面, 反复, 病, 医生, 难受
  says: ailment=挺不舒服的 | mouth=问题出在嘴里 | pain=一碰就疼 | common=挺常见的 | annoying=真的很烦人 | anyone=很多人都有过 | passes=过几天就好了
  own: 小小一点毁了每顿饭 | 越疼越想舔 | 得喷点西瓜霜 | 咬破一下就成了白点
脱发:
  is: hair common lengthy sad annoying anyone looks
  brings: 秃, 发际线, 程序员, 植, 地中海, 生姜, 枕头, 霸王, 熬夜, 一把, 病, 医生, 难受
  says: hair=问题出在头顶 | common=现在太常见了 | lengthy=是个漫长的过程 | sad=想想就心酸 | annoying=真的很愁人 | anyone=好多人都有 | looks=特别影响颜值
  own: 洗澡时最心痛 | 程序员的烦恼 | 最后成了地中海 | 有人拿生姜来擦
晒伤:
  is: ailment summer pain annoying anyone passes
  brings: 脱皮, 太阳, 海边, 芦荟, 防晒, 紫外线, 火辣, 军训, 黑, 印, 病, 医生, 难受
  says: ailment=挺不舒服的 | summer=夏天最容易有 | pain=火辣辣地疼 | annoying=赶上了真遭罪 | anyone=谁都可能碰上 | passes=过一阵就好了
  own: 过几天会脱皮 | 从海边回来常有 | 得抹点芦荟胶 | 衣服印子清清楚楚
打喷嚏:
  is: activity sound brief reflex common anyone
  brings: 阿嚏, 有人想, 感冒, 花粉, 捂, 鼻子, 骂, 胡椒, 闭眼, 纸巾, 忍不住, 身体, 突然
  says: activity=这事不用学就会 | sound=动静不小 | brief=就那么一下 | reflex=根本忍不住 | common=太常见了 | anyone=谁都有过
  own: 据说是有人想你 | 那一下睁不开眼 | 闻到胡椒粉就来 | 酝酿半天没出来最难受
打嗝:
  is: activity sound mouth awkward reflex common anyone
  brings: 饱, 可乐, 吓, 憋气, 喝水, 停不下, 膈肌, 嗝, 气, 噎, 忍不住, 身体, 突然
  says: activity=这事不用学就会 | sound=旁边人听得见 | mouth=是从嘴里出来的 | awkward=当着人挺尴尬 | reflex=根本控制不住 | common=太常见了 | anyone=谁都有过
  own: 被吓一跳就好了 | 喝完汽水来一个 | 一下接一下像装了弹簧 | 宝宝吃完奶要拍出来
打哈欠:
  is: activity mouth sleep brief reflex common anyone
  brings: 困, 传染, 张嘴, 眼泪, 无聊, 捂, 伸懒腰, 上课, 开会, 缺氧, 忍不住, 身体, 突然
  says: activity=这事不用学就会 | mouth=嘴得张开 | sleep=说明该睡了 | brief=也就几秒钟 | reflex=根本忍不住 | common=太常见了 | anyone=谁都有过
  own: 看别人来自己也来 | 会带出点眼泪 | 常常配个懒腰 | 开会时得用手挡着
打呼噜:
  is: activity sleep loud night annoying common
  brings: 鼾, 室友, 吵, 耳塞, 爸爸, 雷, 侧睡, 猫, 胖, 不承认, 忍不住, 身体, 突然
  says: activity=有人天天都这样 | sleep=睡着了才会 | loud=动静特别大 | night=多半在晚上 | annoying=旁边人烦得不行 | common=挺常见的
  own: 本人从来不承认 | 室友深受其害 | 推一把能停一会儿 | 猫舒服了也会
放屁:
  is: activity smelly awkward sound reflex common
  brings: 臭, 红薯, 憋, 噗, 黄豆, 胡说, 响, 脱裤子, 谁, 忍不住, 身体, 突然, 电梯
  says: activity=这事人人都干 | smelly=有时味儿挺大 | awkward=当着人很尴尬 | sound=有时能听见响 | reflex=有时真憋不住 | common=太正常不过了
  own: 电梯里没人承认 | 据说响的不臭 | 红薯吃多了特别多 | 也用来骂人胡说
出汗:
  is: activity wet summer reflex common anyone
  brings: 热, 运动, 擦, 湿透, 冷, 手心, 毛孔, 紧张, 臭, 黏, 忍不住, 身体, 突然
  says: activity=这事不用学就会 | wet=弄得湿乎乎的 | summer=夏天特别多 | reflex=自己控制不了 | common=太常见了 | anyone=谁都会这样
  own: 紧张时手心也会 | 后背会湿一大片 | 干了衣服上有白印 | 吃顿辣的就满头都是
流鼻血:
  is: face ailment brief reflex common red
  brings: 上火, 仰头, 纸, 塞, 干燥, 美女, 撞, 止, 冷敷, 挖, 忍不住, 身体, 突然
  says: face=在脸上看得见 | ailment=算个小毛病 | brief=一般一会儿就好 | reflex=自己控制不了 | common=不算少见 | red=让我想到红色
  own: 漫画里看见美女就会 | 其实不该仰头 | 赶紧塞一团纸 | 补过头了容易这样
脸红:
  is: activity face awkward reflex common red
  brings: 害羞, 喝酒, 心跳, 耳根, 暗恋, 紧张, 发烫, 关公, 苹果, 撒谎, 忍不住, 身体, 突然
  says: activity=我动不动就这样 | face=看面色就知道 | awkward=被人发现更不好意思 | reflex=自己控制不了 | common=挺常见的 | red=颜色像熟苹果
  own: 害羞时藏不住 | 有人一杯酒就这样 | 一直烧到耳朵根 | 关公天生就这样
眨眼:
  is: activity eyes face brief reflex common
  brings: 一瞬间, 放电, 暗示, wink, 星星, 杀人, 闭, 干, 拍照, 绑架, 忍不住, 身体, 突然
  says: activity=是个很小的动作 | face=就发生在脸上 | brief=一瞬间就完了 | reflex=想忍也忍不住 | common=人人都会
  own: 一天上万次 | 被绑架了就做这个 | 合影总有人赶上这一下 | 星星也会这样
发抖:
  is: activity brief reflex common anyone passes
  brings: 冷, 害怕, 哆嗦, 瑟瑟, 颤, 气得, 牙, 腿, 紧张, 寒战, 忍不住, 身体, 突然
  says: activity=这事不用学就会 | brief=一般就一阵 | reflex=自己控制不了 | common=挺常见的 | anyone=谁都有过 | passes=缓一缓就好了
  own: 冷了怕了都会 | 食堂阿姨的手常这样 | 牙齿也跟着打架 | 像开了震动模式
口罩:
  is: medical face worn protect disposable lightweight daily mouth
  brings: 疫情, n95, 勒耳朵, 闷, 雾霾, 遮脸, 起雾, 蓝色, 明星, 飞沫, 医生, 病, 治
  says: medical=医院里常见 | face=用在脸上 | worn=是戴着用的 | protect=能防着点 | disposable=用完就扔 | lightweight=没什么分量 | mouth=跟嘴挨得近
  own: 戴久了耳朵疼 | 没化妆时的救星 | 有阵子抢都抢不到 | 一用眼镜就起雾
创可贴:
  is: medical sticky small disposable protect cheap flat carry
  brings: 伤口, 割破, 磨脚, 云南白药, 防水, 撕, 止血, 手指, 邦迪, 贴, 医生, 病, 治
  says: medical=药店里有卖 | sticky=有一面是黏的 | small=小小一个 | disposable=用完就扔 | protect=能起保护作用 | cheap=花不了几个钱 | flat=薄薄一片 | carry=包里常备着
  own: 只管得了小伤 | 新鞋磨脚也用它 | 切菜切到手就找它 | 中间有块小棉垫
绷带:
  is: medical white long protect fasten emergency
  brings: 缠, 包扎, 木乃伊, 纱布, 伤口, 止血, 卷, 吊, 打结, 吃鸡, 医生, 病, 治
  says: medical=医院里常见 | white=一般是白的 | long=拉开特别长 | protect=能起保护作用 | fasten=可以用来固定 | emergency=急救时用得上
  own: 木乃伊全身都是 | 一圈一圈地缠 | 能把胳膊吊在胸前 | 裹多了像个粽子
体温计:
  is: medical measure long small home fragile daily
  brings: 发烧, 水银, 腋下, 甩, 37度, 夹, 五分钟, 额温枪, 刻度, 量, 医生, 病, 治
  says: medical=医院里常见 | measure=得看上面的数 | long=细细长长的 | small=个头不大 | home=家里常备着 | fragile=特别怕摔 | daily=过日子用得到
  own: 用之前甩一甩 | 要夹五分钟 | 过了三十八就得请假 | 刻度得转着角度找
听诊器:
  is: medical metal modern tool worn cold
  brings: 心跳, 胸口, 深呼吸, 挂, 耳朵, 白大褂, 肺, 凉, 圆, 内科, 医生, 病, 治
  says: medical=医院里常见 | metal=有一部分是金属 | modern=古代没这东西 | tool=是干活的家伙 | worn=用时得戴上 | cold=摸着凉凉的
  own: 贴上来冰一下 | 总挂在白大褂外面 | 这时会让你深呼吸 | 电影里拿它开保险柜
轮椅:
  is: medical wheels sit metal help foot durable
  brings: 推, 残疾, 腿, 无障碍, 霍金, 坡道, 电动, 卖拐, 折叠, 老人, 医生, 病, 治
  says: medical=医院里常见 | wheels=能滚着走 | sit=可以坐上去 | metal=架子是金属的 | help=能帮上大忙 | foot=腿脚不好用得上 | durable=能用好多年
  own: 霍金离不开 | 遇到台阶就犯难 | 后面常有人推着 | 坡道就是给它修的
拐杖:
  is: medical long held handle wood help foot elders
  brings: 拄, 老人, 三条腿, 赵本山, 骨折, 龙头, 撑, 瘸, 扶, 登山, 医生, 病, 治
  says: medical=医院里常见 | long=长长的一根 | held=拿在手里用 | handle=上面有个把儿 | wood=好多是木头的 | help=能帮上大忙 | foot=腿脚不好用得上 | elders=老人家用得多
  own: 老人的第三条腿 | 赵本山卖过 | 老太君的刻着龙头 | 生气了往地上戳两下
中药:
  is: medical bitter chinese brown traditional smelly hot ancient
  brings: 熬, 草, 方子, 把脉, 调理, 砂锅, 当归, 抓, 渣, 良, 医生, 病, 治
  says: medical=生病了用得上 | bitter=味道特别苦 | chinese=是咱们自己的东西 | brown=多半是深褐色 | traditional=老祖宗传下来的 | smelly=满屋子都是味儿 | hot=最好趁热 | ancient=有几千年了
  own: 得捏着鼻子灌 | 要用砂锅慢慢熬 | 装在一整墙小抽屉里 | 李时珍是行家
胶囊:
  is: medical tiny modern lightweight common small
  brings: 吞, 药, 壳, 温水, 两色, 感冒, 时间, 旅馆, 粉, 一粒, 医生, 病, 治
  says: medical=生病了用得上 | tiny=就那么一小点 | modern=古代没这东西 | lightweight=几乎没分量 | common=挺常见的 | small=个头不大
  own: 两截套在一起 | 有种旅馆也叫这个 | 容易粘在嗓子眼 | 拧开里面是粉
维生素:
  is: healthy bottled important modern store everyday
  brings: abc, 补, 片, 水果, 缺, 泡腾, 保健品, 软糖, 复合, 营养, 医生, 病, 治
  says: healthy=对身体有好处 | bottled=常常一瓶一瓶卖 | important=人少了它不行 | modern=古人不知道这个 | store=大超市也能买到 | everyday=每天都得来点
  own: 按字母排队 | 多吃水果就不缺 | 有的能泡水冒泡 | 两块的和两百的差不多
眼药水:
  is: medical eyes liquid bottled small carry disposable clear
  brings: 滴, 仰头, 干涩, 疲劳, 红血丝, 假哭, 眨, 清凉, 张嘴, 隐形, 医生, 病, 治
  says: medical=不舒服时用得上 | eyes=看屏幕多了会想到 | liquid=是一种液体 | bottled=装在小瓶里 | small=个头很小 | carry=能随身带着 | disposable=开封了放不久 | clear=多半是透明的
  own: 用时会不自觉张嘴 | 演哭戏能作弊 | 仰着头总是对不准 | 用完嗓子里发苦
膏药:
  is: medical sticky smelly flat elders disposable square chinese
  brings: 贴, 狗皮, 腰疼, 撕, 汗毛, 风湿, 发热, 麝香, 关节, 万通, 医生, 病, 治
  says: medical=不舒服时用得上 | sticky=黏糊糊的 | smelly=味儿特别大 | flat=薄薄一片 | elders=老人家用得多 | disposable=用完就扔 | square=多半方方的 | chinese=挺有中国特色
  own: 撕下来带走汗毛 | 狗皮的甩不掉 | 腰酸背痛来一张 | 后背上的得别人帮忙
风油精:
  is: green liquid smelly energize summer bottled skin
  brings: 太阳穴, 清凉, 蚊子, 辣眼, 提神, 小瓶, 晕车, 止痒, 抹, 万能, 医生, 病, 治
  says: green=颜色绿绿的 | liquid=是一种液体 | smelly=味儿特别冲 | energize=特别提神 | summer=夏天用得多 | bottled=装在小瓶里 | skin=是抹着用的
  own: 千万别碰眼睛 | 往太阳穴抹一点 | 被蚊子咬了就找它 | 据说在非洲是神药
打针:
  is: medical pain scary activity brief nervous paid
  brings: 屁股, 护士, 疫苗, 哭, 扎, 棉签, 皮试, 注射, 酒精, 胳膊, 医生, 病, 治
  says: medical=一般得去医院 | pain=多少有点疼 | scary=好多人都怕 | activity=这事能躲就躲 | brief=一下就完事 | nervous=轮到我就心慌 | paid=一般得花点钱
  own: 小孩一听就哭 | 擦酒精那刻最紧张 | 护士说像蚊子叮一下 | 小时候多半挨在屁股上
输液:
  is: medical activity lengthy paid slow pain
  brings: 吊瓶, 点滴, 手背, 挂水, 护士, 葡萄糖, 回血, 血管, 架子, 拔针, 医生, 病, 治
  says: medical=一般得去医院 | activity=这事我经历过 | lengthy=一弄就是几个钟头 | paid=得花点钱 | slow=快不起来 | pain=开头疼一下
  own: 盯着一滴一滴往下掉 | 上厕所得举着瓶 | 快没了赶紧喊护士 | 那只手一直冰凉
手术:
  is: medical danger nervous pricey scary lengthy serious
  brings: 开刀, 麻醉, 签字, 缝, 主刀, 台, 无影灯, 疤, 成功, 住院, 医生, 病, 治
  says: medical=得去医院 | danger=多少有点风险 | nervous=之前特别紧张 | pricey=花钱不少 | scary=想想就害怕 | lengthy=常常要几个钟头 | serious=一点不能马虎
  own: 得家属签字 | 门口亮着灯 | 睡一觉就结束了 | 过几天还得拆线
体检:
  is: medical activity queue morning nervous paid healthy
  brings: 空腹, 抽血, 报告, b超, 指标, 入职, 身高, 血压, 每年, 结节, 医生, 病, 治
  says: medical=一般得去医院 | activity=这事我每年都去 | queue=到处都得排队 | morning=一般一大早去 | nervous=心里有点打鼓 | paid=自己去得花钱 | healthy=都是为了健康
  own: 去之前不能吃早饭 | 报告不敢打开看 | 入职前得来一次 | 最怕看见一堆箭头
针灸:
  is: medical chinese traditional ancient scary paid skill
  brings: 穴位, 扎, 银针, 中医, 经络, 刺猬, 酸胀, 艾, 面瘫, 捻, 医生, 病, 治
  says: medical=是治病的法子 | chinese=很有中国特色 | traditional=老祖宗传下来的 | ancient=古时候就有 | scary=看着有点吓人 | paid=得花点钱 | skill=很看手法
  own: 把人扎成刺猬 | 得找准穴位 | 又酸又麻还不敢动 | 古人拿铜人练手
拔罐:
  is: medical chinese traditional fire elders paid
  brings: 湿气, 印子, 后背, 紫, 吸, 火, 瓢虫, 中医, 玻璃, 刮痧, 医生, 病, 治
  says: medical=算一种理疗 | chinese=很有中国特色 | traditional=老一辈传下来的 | fire=常常要用到火 | elders=长辈特别信 | paid=得花点钱
  own: 做完像七星瓢虫 | 颜色越深说你湿气越重 | 菲尔普斯也爱这个 | 取下来啵的一声
牙套:
  is: medical mouth pricey worn pain looks
  brings: 矫正, 钢, 整齐, 隐形, 塞菜, 两年, 保持器, 正畸, 妹, 拔牙, 医生, 病, 治
  says: medical=得去找医生 | mouth=是用在嘴里的 | pricey=动不动就上万 | worn=是戴着用的 | pain=刚开始挺疼 | looks=多半是为了好看
  own: 一戴就是两三年 | 吃完饭总挂菜 | 一笑就闪银光 | 摘了还得用保持器
梳子:
  is: daily hair held wood bathroom carry cheap
  brings: 齿, 头发, 打结, 牛角, 谭木匠, 和尚, 静电, 镜子, 顺, 掉发, 用, 每天, 收拾
  says: daily=天天都用得到 | hair=跟头发有关 | held=拿在手里用 | wood=好多是木头的 | bathroom=洗手台上常见 | carry=能随身带着 | cheap=花不了几个钱
  own: 一排齿却不咬人 | 和尚用不上 | 遇到打结就卡住 | 讲究的用牛角的
剃须刀:
  is: daily men cut face bathroom held charge
  brings: 胡子, 刮, 飞利浦, 吉列, 泡沫, 电动, 刀片, 下巴, 送男友, 嗡, 用, 每天, 收拾
  says: daily=算是日用品 | men=男的用得多 | cut=里面带刃 | face=是往脸上用的 | bathroom=洗手台上常见 | held=拿在手里用 | charge=有的得充电
  own: 送男友的常见礼物 | 专在下巴上忙活 | 早上嗡嗡响一阵 | 手动的要先打泡沫
指甲刀:
  is: daily metal small hand carry cheap tool
  brings: 剪, 咔哒, 锉, 钥匙扣, 崩, 脚趾, 找不到, 倒刺, 钳, 修, 用, 每天, 收拾
  says: daily=家家都用得到 | metal=是金属做的 | small=个头很小 | hand=是往手上用的 | carry=能随身带着 | cheap=几块钱一个 | tool=算个小工具
  own: 碎屑会到处崩 | 常挂在钥匙串上 | 用起来咔哒咔哒 | 背面常带个小锉
棉签:
  is: daily white tiny disposable cheap clean long
  brings: 掏耳朵, 碘伏, 消毒, 两头, 核酸, 按住, 蘸, 化妆, 棒, 抽血, 用, 每天, 收拾
  says: white=头上是白的 | tiny=又细又小 | disposable=用完就扔 | cheap=几块钱一大把 | clean=能用来清洁 | long=细长的一根
  own: 常被拿来掏耳朵 | 抽完血用它按着 | 蘸碘伏正合适 | 妆花了拿它修一修
牙线:
  is: daily mouth clean disposable tiny cord cheap
  brings: 牙缝, 剔, 塞, 饭后, 出血, 弓, 牙医, 肉丝, 盒, 拉, 用, 每天, 收拾
  says: daily=算是日用品 | mouth=是用在嘴里的 | clean=就为了干净 | disposable=用完就扔 | tiny=又细又小 | cord=主要靠一根细丝 | cheap=花不了几个钱
  own: 专管缝里的事 | 比竹签温柔 | 吃完金针菇就想找它 | 常做成一把小弓
隐形眼镜:
  is: eyes clear tiny soft worn pair
  brings: 美瞳, 日抛, 护理液, 近视, 抠, 戴, 干, 度数, 滑片, 博士伦, 用, 每天, 收拾
  says: eyes=跟看东西有关 | clear=基本是透明的 | tiny=就那么一小点 | soft=多半软软的 | worn=是戴着用的 | pair=一般两个一起用
  own: 掉地上就找不着 | 睡前一定要摘 | 分日抛和月抛 | 新手得折腾半小时
体重秤:
  is: daily measure floor home square durable
  brings: 称, 减肥, 斤, 站, 胖, 数字, 坏了, 体脂, 脱鞋, 不敢, 用, 每天, 收拾
  says: daily=不少人天天用 | measure=得看上面的数 | floor=一般放在地上 | home=好多人家里有 | square=多半方方的 | durable=能用好多年
  own: 总怀疑它坏了 | 上去前能脱的都脱 | 过完年不敢面对它 | 换块地砖再试一次
洗澡:
  is: activity water clean relax everyday wet
  brings: 搓, 淋浴, 唱歌, 热水, 沐浴露, 泡, 冲凉, 澡堂, 毛巾, 光, 洗, 舒服, 身体
  says: activity=这事人人都得干 | water=少不了用水 | clean=就为了干净 | relax=完了特别放松 | everyday=好多人天天都要 | wet=弄得湿漉漉的
  own: 这时唱歌最好听 | 之前不想去，去了不想出 | 北方人还得搓一搓 | 最怕中途忽冷忽热
刷牙:
  is: activity mouth clean morning everyday foam brief
  brings: 牙膏, 早晚, 漱口, 三分钟, 泡沫, 杯, 出血, 薄荷, 上下, 干呕, 洗, 舒服, 身体
  says: activity=这事人人都得干 | mouth=得把嘴张开 | clean=就为了干净 | morning=起床就得干 | everyday=天天都少不了 | foam=会起好多泡沫 | brief=两三分钟就完
  own: 早晚各一次 | 之后吃橘子特别苦 | 太往里了会干呕 | 最后咕噜咕噜吐掉
泡脚:
  is: activity foot water hot relax night elders
  brings: 热水, 盆, 艾草, 养生, 睡前, 桶, 生姜, 出汗, 足浴, 加水, 洗, 舒服, 身体
  says: activity=有空我就来一回 | foot=对腿有好处 | water=少不了用水 | hot=热乎乎的 | relax=特别解乏 | night=一般在晚上 | elders=长辈特别喜欢
  own: 睡前来一盆 | 水凉了再添点 | 有人爱放艾草生姜 | 得先把裤腿卷起来
理发:
  is: activity hair paid member common skill indoor looks
  brings: 托尼, 剪, 办卡, 短一点, 推子, 正月, 舅舅, 洗剪吹, 翻车, 镜子, 洗, 舒服, 身体
  says: activity=隔一阵就得去 | hair=在头上下功夫 | paid=得花点钱 | member=总有人劝你办卡 | common=太平常不过了 | skill=很看手艺 | looks=特别影响颜值
  own: 说好只修一点点 | 正月里有忌讳 | 师傅都叫托尼 | 完了总要丑三天
化妆:
  is: activity face women skill solo looks
  brings: 口红, 粉底, 素颜, 卸, 镜子, 换头, 出门, 眼线, 美, 补, 洗, 舒服, 身体
  says: activity=有人天天干这个 | face=在脸上下功夫 | women=女生更在行 | skill=是个技术活 | solo=自己就能搞定 | looks=就为了好看
  own: 说五分钟其实一小时 | 晚上还得卸掉 | 前后像两个人 | 桌上摆满瓶瓶罐罐
按摩:
  is: activity relax paid hand comfy indoor
  brings: 捏, 推拿, 盲人, 肩颈, 力度, 精油, 穴位, 椅, 酸爽, 洗, 舒服, 身体, 技师
  says: activity=累了就想来一回 | relax=特别解乏 | paid=去店里得花钱 | comfy=完了浑身舒坦
  own: 会问你力度行不行 | 又疼又舒服 | 趴的床上有个洞 | 好多师傅是盲人
减肥:
  is: activity lengthy sweat common solo hardwork looks
  brings: 节食, 瘦, 体重, 反弹, 卡路里, 管住嘴, 沙拉, 平台期, 饿, 洗, 舒服, 身体, 明天
  says: activity=这事我试过好多回 | lengthy=不是一两天的事 | sweat=挺费体力的 | common=身边好多人在干 | solo=只能靠自己 | hardwork=坚持下来太难了 | looks=多半是为了好看
  own: 永远从明天开始 | 吃饱了才有力气干 | 最怕的是反弹 | 奶茶只敢点三分糖
纹身:
  is: pain cool divisive paid looks youth
  brings: 图案, 花臂, 刺青, 洗, 岳飞, 青龙, 社会, 师傅, 贴, 考公, 舒服, 身体
  says: pain=过程挺疼的 | cool=有人觉得很酷 | divisive=有人喜欢有人反感 | paid=得花点钱 | looks=挺影响形象 | youth=年轻人比较多
  own: 岳飞背上有 | 后悔了很难洗掉 | 左青龙右白虎 | 千万别弄对象的名字
额头:
  is: bodypart face head looks innate common hair
  brings: 脑门, 刘海, 发烧, 抬头纹, 亲, 弹, 发际线, 印堂, 磕, 月牙, 身体, 长, 人
  says: bodypart=是身体的一部分 | face=就长在脸上 | head=在脖子以上 | looks=挺影响长相 | innate=生下来就有 | hair=跟发型关系挺大
  own: 发烧先摸这儿 | 常被刘海挡着 | 包公这儿有个月牙 | 寿星的特别鼓
下巴:
  is: bodypart face head looks innate common neck
  brings: 双, 尖, 惊掉, 胡子, 托, 脱臼, 锥子, 漏, 抬, 整容, 身体, 长, 人
  says: bodypart=是身体的一部分 | face=就长在脸上 | head=照大头照少不了它 | looks=挺影响颜值 | innate=天生就有 | neck=离脖子很近
  own: 吃惊时会掉 | 胖了会多一层 | 网红的尖得像锥子 | 想事情时爱托着
胳膊:
  is: bodypart pair long important innate common
  brings: 手臂, 肘, 拧, 挽, 肌肉, 袖子, 抬, 打针, 往外拐, 身体, 长, 人, 大腿
  says: bodypart=是身体的一部分 | pair=左右各一个 | long=长长的一条 | important=没了很不方便 | innate=生下来就有
  own: 拧不过大腿 | 不能往外拐 | 杨过少了一条 | 打疫苗一般扎这儿
大腿:
  is: bodypart foot pair important innate common
  brings: 抱, 拍, 粗, 肉, 根, 坐, 裤子, 掐, 二郎, 身体, 长, 人, 胳膊
  says: bodypart=是身体的一部分 | foot=在下半身 | pair=左右各一个 | innate=生下来就有
  own: 厉害的人的要抱紧 | 后悔时会拍 | 一坐下就显粗 | 深蹲完这儿最酸
嗓子:
  is: bodypart neck important inside innate common
  brings: 喉咙, 哑, 疼, 金, 唱歌, 清, 冒烟, 刀片, 鱼刺, 润, 身体, 长, 人
  says: bodypart=是身体的一部分 | neck=在脖颈那一块 | important=得好好保护 | inside=从外面看不见 | innate=生下来就有
  own: 喊多了会哑 | 鱼刺爱卡在这儿 | 渴了会冒烟 | 歌手靠它吃饭
眼泪:
  is: eyes liquid clear sad salty innate common reflex
  brings: 哭, 流, 擦, 洋葱, 珍珠, 打转, 纸巾, 感动, 不值钱, 身体, 长, 人, 鳄鱼
  says: eyes=会让视线变模糊 | liquid=是一种液体 | clear=是透明的 | sad=难过时会有 | salty=尝着有点咸 | innate=自己身上就有 | reflex=有时真忍不住
  own: 鳄鱼的不可信 | 切洋葱就有 | 林黛玉的特别多 | 美人鱼的会变珍珠
口水:
  is: mouth liquid awkward innate common reflex
  brings: 流, 馋, 咽, 枕头, 鸡, 战, 喷, 唾液, 歌, 羊驼, 身体, 长, 人
  says: mouth=跟嘴分不开 | liquid=是一种液体 | awkward=被人看见挺尴尬 | innate=自己身上就有 | reflex=有时真控制不住
  own: 看见好吃的就来 | 午睡醒来袖子上有 | 数钱时有人蘸一下 | 有道凉菜鸡叫这名
指纹:
  is: bodypart hand patterned password innate common
  brings: 解锁, 按手印, 破案, 独一无二, 打卡, 斗, 簸箕, 录, 手套, 螺, 身体, 长, 人
  says: bodypart=是身体的一部分 | hand=就长在手上 | patterned=一圈一圈的 | password=能用来验证身份 | innate=生下来就有
  own: 每个人的都不一样 | 破案常靠它 | 分斗和簸箕 | 沾了水就解不开锁
鼻炎:
  is: ailment lengthy medical annoying affects anyone
  brings: 喷嚏, 鼻塞, 纸巾, 过敏, 换季, 喷雾, 擤, 花粉, 不通气, 慢性, 病, 难受, 医生
  says: ailment=犯起来真难受 | lengthy=好多年都不好 | medical=得去看医生 | annoying=真的很烦人 | affects=觉都睡不好 | anyone=好多人都有
  own: 纸巾用得特别快 | 两个孔轮流上班 | 换季比天气预报还准 | 只能张着嘴喘气
上火:
  is: ailment passes chinese common annoying affects anyone
  brings: 凉茶, 长痘, 溃疡, 辣, 嗓子, 热气, 荔枝, 牙龈, 降, 着急, 病, 难受, 医生
  says: ailment=挺不舒服的 | passes=过几天就好了 | chinese=中国人都懂 | common=太常见了 | annoying=犯起来挺烦 | affects=吃饭都不香了 | anyone=谁都有过
  own: 什么毛病都能怪它 | 很难跟老外解释 | 怕它就喝凉茶 | 荔枝吃多了就来
冻疮:
  is: ailment winter pain annoying affects anyone
  brings: 手, 耳朵, 痒, 肿, 萝卜, 南方, 生姜, 复发, 裂, 暖, 病, 难受, 医生
  says: ailment=挺不舒服的 | winter=天一冷就来 | pain=碰一下挺疼 | annoying=真的很烦人 | affects=干活都不利索 | anyone=不少人有过
  own: 一暖和就痒 | 手指肿成胡萝卜 | 有过一回年年都来 | 没暖气的南方反而多
崴脚:
  is: ailment foot pain passes medical annoying affects anyone
  brings: 扭伤, 肿, 冰敷, 高跟鞋, 踝, 瘸, 台阶, 红花油, 篮球, 韧带, 病, 难受, 医生
  says: ailment=挺遭罪的 | foot=走路受影响 | pain=那一下特别疼 | passes=养一阵就好了 | medical=严重了得去医院 | annoying=赶上了真倒霉 | affects=特别耽误事 | anyone=谁都可能碰上
  own: 肿得像馒头 | 踩空一步就中招 | 穿高跟鞋最容易 | 先冰敷再抹红花油
温度计:
  is: measure long held
  brings: 刻度, 水银, 气温, 冷热
  says: measure=得看上面的数 | long=多半细细长长 | held=一只手就能拿
  own: 里面有条红线会升降 | 靠的是热胀冷缩
