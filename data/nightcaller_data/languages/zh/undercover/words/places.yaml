超市:
  is: shop shopping nearby queue urban place indoor
  brings: 购物车, 货架, 收银, 打折, 沃尔玛, 试吃, 结账, 零食, 塑料袋, 促销, 去, 店, 逛
  own: 进门先推辆车 | 本来只想买一样

便利店:
  is: shop shopping nearby urban handy dine place indoor
  brings: 24小时, 关东煮, 罗森, 全家, 饭团, 711, 欢迎光临, 便当, 小, 楼下, 去, 店, 逛
  own: 半夜也亮着灯 | 进门会响一段音乐

菜市场:
  is: shop shopping morning crowd elders loud nearby place
  brings: 砍价, 新鲜, 摊, 大妈, 杀鱼, 送葱, 称, 烟火气, 吆喝, 买菜, 去, 店, 逛
  own: 可以讨价还价 | 熟了会送你根葱

商场:
  is: shop shopping urban crowd weekend building place indoor
  brings: 逛街, 万达, 扶梯, 专柜, 打折, 空调, 试衣, 楼层, 品牌, 停车, 去, 店, 逛
  own: 一楼总卖化妆品 | 吃饭都在楼上

书店:
  is: shop learn quiet shopping urban weekend place indoor
  brings: 新华, 畅销, 塑封, 蹭, 教辅, 诚品, 文创, 书架, 咖啡, 签售, 去, 店, 逛
  own: 很多人只看不买 | 最有名的叫新华

花店:
  is: shop shopping fragrant couple colourful street place indoor
  brings: 玫瑰, 一束, 情人节, 包装, 贺卡, 鲜花, 订, 涨价, 文艺, 剪枝, 去, 店, 逛
  own: 情人节那天最忙 | 很多人梦想开一家

药店:
  is: shop nearby street help place indoor
  brings: 买药, 医保卡, 处方, 感冒, 保健品, 口罩, 白大褂, 柜台, 同仁堂, 钙片, 去, 店, 逛
  own: 能刷医保 | 不该说欢迎再来

理发店:
  is: shop hair nearby member service street place indoor looks
  brings: 托尼, 剪, 办卡, 洗头, 烫染, 转灯, 镜子, 总监, 造型, 吹, 去, 店, 逛
  own: 门口有个转的灯 | 出来时常想哭

饭店:
  is: shop dine party crowd service nearby seats place indoor
  brings: 点菜, 菜单, 包间, 请客, 买单, 下馆子, 服务员, 等位, 招牌, 厨师, 去, 店, 逛
  own: 走之前有人抢着付 | 有大厅有包间

咖啡馆:
  is: shop relax youth seats urban fragrant place indoor
  brings: 星巴克, 拿铁, 电脑, 下午, 约会, 氛围, 拉花, 手冲, 谈事, 猫, 去, 店, 逛
  own: 点一杯坐一下午 | 总有人带着电脑

茶馆:
  is: shop relax traditional elders seats chinese place indoor
  brings: 老舍, 盖碗, 评书, 成都, 相声, 瓜子, 聊天, 壶, 龙门阵, 掏耳朵, 去, 店, 逛
  own: 老舍写过 | 成都特别多

酒吧:
  is: shop night loud youth party paid place indoor
  brings: 鸡尾酒, 蹦迪, 驻唱, 调酒, 卡座, 搭讪, 微醺, 灯光, 夜店, 醉, 去, 店, 逛
  own: 越晚越热闹 | 未成年不让进

网吧:
  is: shop computer youth online fun men place indoor
  brings: 包夜, 开黑, 网管, 泡面, 身份证, 游戏, 逃课, 加钟, 机子, 烟味, 去, 店, 逛
  own: 家长常来这儿抓人 | 可以包夜

KTV:
  is: shop music loud party night fun paid place indoor
  brings: 唱歌, 麦霸, 包厢, 点歌, 果盘, 跑调, 话筒, 切歌, 啤酒, 原唱, 去, 店, 逛
  own: 总有人抢着不撒手 | 果盘特别贵

电影院:
  is: shop ticket seats weekend fun place indoor
  brings: 爆米花, 银幕, 3d, 选座, 首映, 黑, imax, 彩蛋, 检票, 大片, 去, 店, 逛
  own: 灯一黑就开始 | 最烦后排踢椅子

健身房:
  is: shop member urban youth paid place indoor
  brings: 私教, 跑步机, 撸铁, 年卡, 跑路, 器械, 镜子, 游泳, 肌肉, 洗澡, 去, 店, 逛
  own: 办了卡就等于练了 | 老板容易跑路

澡堂:
  is: shop water north relax paid wet place indoor
  brings: 搓澡, 泡, 池子, 东北, 坦诚, 手牌, 蒸, 大爷, 洗浴, 光, 去, 店, 逛
  own: 进去可以找人搓背 | 南方人第一次去很震惊

美容院:
  is: shop looks women member pricey service relax place indoor
  brings: 护理, 脸, 办卡, spa, 躺, 精油, 项目, 保养, 祛斑, 仪器, 去, 店, 逛
  own: 躺着被推销 | 进去是为了年轻几岁

酒店:
  is: shop live trip booking paid service building place indoor
  brings: 前台, 房卡, 退房, 五星, 早餐, 大床, 入住, 身份证, 标间, 去, 店, 逛, 开房
  own: 中午前得走 | 按星级分档次

民宿:
  is: shop live trip booking photo paid recent place indoor
  brings: 房东, 小院, 大理, 照骗, 爱彼迎, 海景, 文艺, 客栈, 做饭, 短租, 去, 店, 逛
  own: 像住进别人家 | 实物和照片常有差距

银行:
  is: shop money queue password nearby service place indoor
  brings: 存钱, 取号, 柜台, 利息, 贷款, atm, 窗口, 金库, 抢, 理财, 去, 店, 逛
  own: 隔着厚玻璃说话 | 窗口多但只开两个

加油站:
  is: shop paid street danger queue place
  brings: 加满, 油枪, 中石化, 禁烟, 油价, 洗车, 汽车, 打电话, 去, 店, 逛, 92, 95
  own: 在这儿不能抽烟 | 常说九二还是九五

医院:
  is: place queue public help indoor building
  brings: 挂号, 看病, 消毒水, 病房, 急诊, 医生, 住院, 排队, 三甲, 缴费, 去, 楼, 里面
  own: 谁都不想去却总爆满 | 一股消毒水味

图书馆:
  is: place learn quiet public free seats college indoor building
  brings: 借书, 占座, 自习, 书架, 还书, 考研, 管理员, 逾期, 阅览, 闭馆, 去, 楼, 里面
  own: 期末一座难求 | 拿走的要按时还

博物馆:
  is: place quiet public sight booking indoor building
  brings: 文物, 展览, 讲解, 青铜, 玻璃柜, 周一闭馆, 镇馆, 历史, 文创, 奇妙夜, 去, 楼, 里面
  own: 周一一般不开 | 里面的东西只能看

美术馆:
  is: place art quiet public photo elegant indoor building
  brings: 画展, 油画, 雕塑, 看不懂, 白墙, 卢浮宫, 策展, 作品, 抽象, 打卡, 去, 楼, 里面
  own: 看不懂也要点点头 | 墙上挂的都很贵

海洋馆:
  is: place water ticket kids photo blue sight indoor building
  brings: 海豚, 水母, 隧道, 鲨鱼, 表演, 玻璃, 企鹅, 白鲸, 美人鱼, 鱼, 去, 楼, 里面
  own: 鱼从头顶游过 | 隔着玻璃看水里

派出所:
  is: place help rules serious nearby indoor
  brings: 警察, 报案, 户口, 身份证, 笔录, 调解, 民警, 蓝白, 拘留, 失物, 去, 楼, 里面
  own: 办户口要去 | 打架了会被带去

监狱:
  is: place rules live scary serious building
  brings: 坐牢, 犯人, 铁窗, 越狱, 缝纫机, 刑期, 探视, 高墙, 肖申克, 放风, 去, 楼, 里面
  own: 包吃包住但没人想去 | 据说在里面踩缝纫机

法院:
  is: place rules formal serious indoor building
  brings: 开庭, 官司, 起诉, 判决, 法官, 被告, 传票, 天平, 旁听, 律师, 去, 楼, 里面
  own: 谈不拢就这儿见 | 会给人寄传票

邮局:
  is: place retro public service indoor building
  brings: 寄信, 邮票, 包裹, ems, 明信片, 汇款, 邮筒, 挂号, 盖戳, 报纸, 去, 楼, 里面
  own: 门口立着个绿筒 | 会给你盖个戳

幼儿园:
  is: place kids childhood school building nearby
  brings: 小朋友, 午睡, 小红花, 滑梯, 接送, 大班, 哭, 老师, 儿歌, 亲子, 去, 楼, 里面
  own: 表现好有小红花 | 分大中小班

大学:
  is: place learn youth memory schooldays crowd
  brings: 高考, 宿舍, 专业, 985, 社团, 四年, 挂科, 清华, 毕业, 学分, 去, 楼, 里面
  own: 老师说考上就轻松了 | 一般待四年

食堂:
  is: place dine queue cheap school crowd seats indoor building
  brings: 打饭, 阿姨, 手抖, 饭卡, 餐盘, 窗口, 大锅菜, 抢, 免费汤, 黑暗料理, 去, 楼, 里面
  own: 阿姨的手总在抖 | 下课铃一响就冲过去

宿舍:
  is: place live college sleep schooldays rules indoor building
  brings: 上下铺, 室友, 熄灯, 查寝, 宿管, 卧谈, 违章电器, 床帘, 门禁, 泡面, 去, 楼, 里面
  own: 到点会熄灯 | 楼下有位阿姨

教室:
  is: place learn school seats schooldays indoor
  brings: 黑板, 讲台, 课桌, 上课, 后排, 值日, 自习, 粉笔, 班级, 靠窗, 去, 楼, 里面
  own: 后排靠窗是宝座 | 前面有块大板子

办公室:
  is: place office computer everyday common indoor
  brings: 工位, 格子间, 打卡, 加班, 同事, 恋情, 打印机, 空调, 摸鱼, 老师叫, 去, 楼, 里面
  own: 被老师叫去会心慌 | 这里的恋情要保密

工厂:
  is: place loud rules indoor building big
  brings: 流水线, 车间, 打螺丝, 机器, 烟囱, 工人, 倒班, 生产, 富士康, 制造, 去, 楼, 里面
  own: 进去打螺丝 | 里面有流水线

厕所:
  is: place public smelly nearby important free indoor
  brings: 卫生间, 蹲, 纸, 排队, 男女, 马桶, 带薪, 洗手, 坑, 方便, 去, 楼, 里面
  own: 进门先看清男女 | 急的时候最难找

厨房:
  is: place fire dine everyday indoor important
  brings: 做饭, 灶, 油烟, 锅碗, 炸, 冰箱, 洗菜, 下, 切菜, 围裙, 去, 楼, 里面
  own: 新手进去像要炸了它 | 家里烟火气最重的地方

地下室:
  is: place underground quiet live indoor building
  brings: 潮, 北漂, 储物, 没窗, 阴暗, 发霉, 负一层, 寄生虫, 没信号, 杂物, 去, 楼, 里面
  own: 常年见不到太阳 | 很多北漂住过

别墅:
  is: place live pricey pretty indoor building
  brings: 豪宅, 花园, 泳池, 独栋, 富人, 车库, 靠海, 轰趴, 三层, 郊区, 去, 楼, 里面
  own: 中了彩票先买它 | 自家就有楼梯

四合院:
  is: place live capital traditional pricey square chinese building
  brings: 胡同, 老北京, 天井, 厢房, 上亿, 影壁, 枣树, 门墩, 大杂, 平房, 去, 楼, 里面
  own: 屋子围成一圈 | 藏在胡同里的天价

寺庙:
  is: place faith quiet traditional mountain ancient sight building
  brings: 烧香, 和尚, 拜佛, 许愿, 钟, 少林, 求签, 功德箱, 斋饭, 灵隐, 去, 楼, 里面
  own: 年轻人爱去求财 | 进去先上三炷香

教堂:
  is: place faith foreign quiet wedding pretty seats indoor building
  brings: 十字架, 神父, 祷告, 礼拜, 彩窗, 钟声, 尖顶, 忏悔, 圣经, 唱诗, 去, 楼, 里面
  own: 在这儿说我愿意 | 窗户是彩色的

城堡:
  is: place fairytale royal stone ancient building sight
  brings: 公主, 王子, 迪士尼, 欧洲, 塔楼, 骑士, 护城河, 沙子, 吸血鬼, 移动, 去, 楼, 里面
  own: 公主住的地方 | 海边能用沙堆一个

机场:
  is: place trip queue crowd public rules indoor building
  brings: 航班, 安检, 登机, 延误, 托运, 候机, 跑道, 免税, 接机, 值机, 去, 楼, 里面
  own: 得提前两小时到 | 里面一碗面特别贵

火车站:
  is: place trip crowd queue public indoor building
  brings: 候车, 检票, 春运, 站台, 黄牛, 广播, 进站, 橘子, 送别, 行李, 去, 楼, 里面
  own: 春运时人山人海 | 朱自清在这儿看过背影

公园:
  is: place public free elders relax nearby weekend outdoor
  brings: 散步, 长椅, 草坪, 划船, 晨练, 相亲角, 野餐, 遛弯, 湖, 大爷, 去, 玩, 外面
  own: 早上是大爷的天下 | 有的还有相亲角

广场:
  is: place public free crowd urban outdoor
  brings: 大妈, 跳舞, 喷泉, 鸽子, 天安门, 雕像, 人民, 空地, 万达, 升旗, 去, 玩, 外面
  own: 晚饭后被大妈占领 | 常有喷泉和鸽子

动物园:
  is: place ticket kids weekend sight public crowd outdoor
  brings: 老虎, 熊猫, 猴山, 投喂, 笼子, 饲养员, 长颈鹿, 春游, 大象, 围栏, 去, 玩, 外面
  own: 牌子上写着请勿投喂 | 住户都不交房租

游乐场:
  is: place ticket kids thrill queue fun weekend outdoor
  brings: 过山车, 摩天轮, 旋转木马, 欢乐谷, 尖叫, 项目, 通票, 海盗船, 碰碰车, 气球, 去, 玩, 外面
  own: 排两小时玩两分钟 | 到处是尖叫声

夜市:
  is: place dine crowd cheap street loud outdoor
  brings: 小吃, 地摊, 烧烤, 套圈, 烟火气, 逛, 臭豆腐, 灯, 城管, 宵夜, 去, 玩, 外面
  own: 天黑了才摆出来 | 从街头吃到街尾

操场:
  is: place school schooldays free public outdoor
  brings: 跑道, 400米, 升旗, 体育课, 跑圈, 军训, 草坪, 运动会, 散步, 做操, 去, 玩, 外面
  own: 一圈四百米 | 晚上常有情侣绕圈

游泳池:
  is: place water summer blue paid cooling
  brings: 泳帽, 深水区, 消毒水, 救生员, 泳道, 跳水, 瓷砖, 呛, 下饺子, 更衣, 去, 玩, 外面
  own: 人多时像下饺子 | 分深区浅区

停车场:
  is: place paid urban public modern common nearby
  brings: 车位, 地库, 收费, 倒车, 抬杆, 找车, b2, 满, 充电桩, 划线, 去, 玩, 外面
  own: 回来总忘了在哪个区 | 出口有根杆

工地:
  is: place loud danger urban rules outdoor
  brings: 搬砖, 安全帽, 塔吊, 水泥, 包工头, 钢筋, 脚手架, 盒饭, 灰, 施工, 去, 玩, 外面
  own: 进去要戴安全帽 | 搬砖的人在这儿

农场:
  is: place big scenic common outdoor quiet
  brings: 偷菜, 奶牛, 种地, 拖拉机, 采摘, 牧草, 庄稼, 栅栏, 鸡, 去, 玩, 外面, qq
  own: 当年半夜上网去偷菜 | 又种又养

墓地:
  is: place quiet sad scary pricey outdoor
  brings: 坟, 碑, 清明, 扫墓, 鬼, 菊花, 陵园, 安息, 风水, 骨灰, 去, 玩, 外面
  own: 按平米算比房还贵 | 清明时人最多

胡同:
  is: place capital retro traditional public outdoor
  brings: 巷子, 四合院, 南锣鼓巷, 死, 大爷, 三轮, 串, 窄, 灰墙, 弄堂, 去, 玩, 外面
  own: 走进死的就得回头 | 上海那边叫弄堂

鬼屋:
  is: place scary thrill ticket fun youth indoor queue
  brings: 尖叫, npc, 黑, 吓, 游乐园, 抓紧, 贞子, 恐怖, 追, 出口, 去, 玩, 外面
  own: 花钱找吓 | 工作人员常挨打

长城:
  is: sight ancient building stone ticket place famous china photo textbook
  brings: 好汉, 八达岭, 孟姜女, 万里, 秦始皇, 烽火台, 爬, 砖, 山海关, 防御, 旅游, 景点, 去过
  own: 没去过就不算好汉 | 被一个女人哭倒过

故宫:
  is: sight capital royal ancient building red ticket place famous china photo
  brings: 紫禁城, 皇帝, 红墙, 太和殿, 文物, 午门, 猫, 琉璃瓦, 明清, 角楼, 旅游, 景点, 去过
  own: 据说有九千多间房 | 住过二十多位主人

天安门:
  is: sight capital red building crowd place famous china photo
  brings: 升旗, 广场, 城楼, 阅兵, 画像, 华表, 长安街, 国徽, 我爱, 金水桥, 旅游, 景点, 去过
  own: 很多人凌晨去看升旗 | 儿歌里说我爱它

颐和园:
  is: sight capital royal scenic ticket place famous china photo
  brings: 慈禧, 昆明湖, 长廊, 十七孔桥, 万寿山, 园林, 石舫, 划船, 佛香阁, 清朝, 旅游, 景点, 去过
  own: 慈禧很爱去 | 有座十七孔的桥

兵马俑:
  is: sight ancient ticket textbook grey crowd famous china photo
  brings: 秦始皇, 西安, 陶, 坑, 奇迹, 陪葬, 士兵, 出土, 千人千面, 临潼, 旅游, 景点, 去过
  own: 每张脸都不一样 | 在坑里站了两千年

西湖:
  is: sight water scenic poetry south free crowd place famous china photo
  brings: 杭州, 断桥, 雷峰塔, 白娘子, 醋鱼, 苏堤, 龙井, 三潭印月, 游船, 西子, 旅游, 景点, 去过
  own: 有座桥说断没断 | 那儿的醋鱼名声在外

泰山:
  is: sight mountain tall ticket sweat scenic poetry place famous china photo
  brings: 五岳, 日出, 山东, 十八盘, 夜爬, 挑山工, 封禅, 岳父, 不识, 台阶, 旅游, 景点, 去过
  own: 专治各种嘴硬 | 五岳里排第一

黄山:
  is: sight mountain tall ticket sweat scenic textbook place famous china photo
  brings: 迎客松, 云海, 安徽, 奇石, 光明顶, 温泉, 归来, 索道, 毛峰, 日出, 旅游, 景点, 去过
  own: 有棵松在迎客 | 去过就不用看五岳

珠穆朗玛峰:
  is: sight mountain tall ice danger natural cold place famous china photo
  brings: 最高, 8848, 登顶, 缺氧, 喜马拉雅, 西藏, 尼泊尔, 大本营, 雪, 向导, 旅游, 景点, 去过
  own: 世界第一高 | 身高常被重新量

布达拉宫:
  is: sight faith building tall ancient ticket mountain place famous china photo
  brings: 拉萨, 西藏, 朝圣, 高反, 文成公主, 红白, 五十元, 喇嘛, 转经, 松赞干布, 旅游, 景点, 去过
  own: 印在五十块背面 | 去看它可能缺氧

东方明珠:
  is: sight tall building urban modern ticket place famous china photo
  brings: 上海, 电视塔, 陆家嘴, 球, 外滩, 黄浦江, 地标, 玻璃栈道, 旋转餐厅, 夜景, 旅游, 景点, 去过
  own: 像一串糖葫芦 | 和外滩隔江相望

少林寺:
  is: sight faith ancient building mountain ticket tv place famous china photo
  brings: 武功, 和尚, 嵩山, 河南, 十八铜人, 李连杰, 方丈, 扫地僧, 棍, 易筋经, 旅游, 景点, 去过
  own: 天下武功出这里 | 扫地的都是高手

迪士尼:
  is: sight kids ticket queue pricey fairytale foreign place famous photo
  brings: 米老鼠, 公主, 城堡, 烟花, 上海, 玲娜贝儿, 花车, 乐园, 在逃, 发箍, 旅游, 景点, 地标
  own: 靠一只老鼠起家 | 晚上有烟花秀

金字塔:
  is: sight abroad ancient stone building huge place famous photo
  brings: 埃及, 法老, 木乃伊, 狮身人面, 三角, 沙漠, 陵墓, 外星人, 胡夫, 顶端, 旅游, 景点, 地标
  own: 有人怀疑是外星人盖的 | 侧面看是三角形

埃菲尔铁塔:
  is: sight europe abroad tall metal building place famous photo
  brings: 巴黎, 法国, 浪漫, 钢架, 塞纳河, 世博会, 亮灯, 模型, 钥匙扣, 镂空, 旅游, 景点, 地标
  own: 浪漫之都的标志 | 刚建时被嫌丑

富士山:
  is: sight abroad japan mountain tall natural scenic place famous photo
  brings: 日本, 樱花, 火山, 雪顶, 陈奕迅, 苹果, 东京, 私有, 锥, 河口湖, 旅游, 景点, 地标
  own: 头顶常年一圈白 | 陈奕迅唱过

自由女神像:
  is: sight abroad tall green famous photo
  brings: 纽约, 美国, 火炬, 雕像, 王冠, 灾难片, 铜, 岛, 举手, 旅游, 景点, 地标, 法国送
  own: 一只手举了一百多年 | 灾难片里总遭殃

北京:
  is: city north ancient place china famous trip crowd photo
  brings: 首都, 故宫, 烤鸭, 胡同, 长城, 北漂, 五环, 豆汁, 天安门, 儿化音, 城市, 旅游, 去
  own: 按几环来算远近 | 很多人在那儿漂着

上海:
  is: city south sea place china famous trip crowd photo
  brings: 魔都, 外滩, 东方明珠, 沪, 陆家嘴, 弄堂, 生煎, 咖啡, 迪士尼, 阿拉, 城市, 旅游, 去
  own: 外号魔都 | 咖啡馆特别多

广州:
  is: city south dine place china famous trip crowd photo
  brings: 早茶, 小蛮腰, 粤语, 羊城, 靓仔, 肠粉, 珠江, 煲汤, 回南天, 花城, 城市, 旅游, 去
  own: 谁去了都是靓仔 | 地标有个细腰

深圳:
  is: city south sea place china famous trip crowd hightech
  brings: 特区, 腾讯, 华强北, 搞钱, 渔村, 打工, 鹏城, 速度, 香港, 科技, 城市, 旅游, 去
  own: 几十年前还是渔村 | 大家都忙着搞钱

成都:
  is: city south dine ancient place china famous trip crowd
  brings: 熊猫, 火锅, 赵雷, 宽窄巷子, 安逸, 麻将, 四川, 春熙路, 茶馆, 巴适, 城市, 旅游, 去
  own: 有首民谣让它更火 | 日子过得巴适

重庆:
  is: city south dine mountain photo place china famous trip crowd
  brings: 火锅, 山城, 洪崖洞, 轻轨穿楼, 小面, 8d, 导航, 雾都, 解放碑, 爬坡, 城市, 旅游, 去
  own: 导航在那儿会失灵 | 列车从楼里穿过

西安:
  is: city north ancient dine place china famous trip crowd
  brings: 兵马俑, 长安, 肉夹馍, 城墙, 大雁塔, 十三朝, 不夜城, 泡馍, 陕西, 唐, 城市, 旅游, 去
  own: 修地铁总挖到古墓 | 十三朝都看中它

杭州:
  is: city south scenic poetry ancient place china famous trip crowd
  brings: 西湖, 阿里, 龙井, 天堂, 电商, 灵隐寺, 美食荒漠, 浙江, 钱塘江, 亚运, 城市, 旅游, 去
  own: 号称人间天堂 | 电商特别发达

南京:
  is: city south ancient place china famous trip crowd
  brings: 金陵, 鸭子, 秦淮河, 夫子庙, 中山陵, 梧桐, 六朝, 长江大桥, 江苏, 玄武湖, 城市, 旅游, 去
  own: 没有鸭子能活着离开 | 旧名金陵

武汉:
  is: city south place china famous trip crowd
  brings: 热干面, 黄鹤楼, 樱花, 过早, 长江, 湖北, 江城, 鸭脖, 三镇, 火炉, 城市, 旅游, 去
  own: 把吃早饭叫过早 | 由三个镇组成

长沙:
  is: city south dine place china famous trip crowd
  brings: 臭豆腐, 茶颜悦色, 橘子洲, 湖南, 芒果台, 小龙虾, 岳麓山, 辣, 洗脚, 文和友, 城市, 旅游, 去
  own: 凌晨街上还堵人 | 芒果台在那儿

哈尔滨:
  is: city north ice winter photo place china famous trip crowd
  brings: 冰雪大世界, 红肠, 中央大街, 小土豆, 索菲亚, 冰雕, 东北, 松花江, 冻梨, 锅包肉, 城市, 旅游, 去
  own: 把游客叫小土豆 | 冬天用冰盖楼

三亚:
  is: city south sea tropical scenic place china famous trip crowd
  brings: 海南, 沙滩, 天涯海角, 椰子, 度假, 免税, 海鲜, 潜水, 过冬, 东北人, 城市, 旅游, 去
  own: 东北人爱去过冬 | 天涯海角在那儿

青岛:
  is: city north sea scenic place china famous trip
  brings: 啤酒, 山东, 栈桥, 蛤蜊, 崂山, 红瓦, 袋装, 德式, 海鸥, 城市, 旅游, 去, 大虾
  own: 啤酒用塑料袋装 | 红瓦绿树碧海蓝天

香港:
  is: city south sea shopping place china famous trip crowd photo
  brings: 粤语, 维多利亚, 茶餐厅, tvb, 回归, 港币, 铜锣湾, 通行证, 紫荆, 警匪片, 城市, 旅游, 去
  own: 九七年回的家 | 警匪片拍得好

澳门:
  is: city south sea place china famous trip
  brings: 赌场, 蛋挞, 大三巴, 葡萄牙, 回归, 威尼斯人, 七子之歌, 荷官, 珠海, 莲花, 城市, 旅游, 去
  own: 去了别上牌桌 | 蛋挞很有名

西藏:
  is: place mountain faith huge photo china trip scenic famous
  brings: 拉萨, 高反, 布达拉宫, 牦牛, 哈达, 青稞, 朝圣, 318, 酥油茶, 高原, 旅游, 省, 远
  own: 据说能净化心灵 | 去了先适应缺氧

新疆:
  is: place huge china trip scenic famous
  brings: 羊肉串, 葡萄干, 哈密瓜, 馕, 大盘鸡, 天山, 棉花, 乌鲁木齐, 包邮, 伊犁, 旅游, 省, 远
  own: 晚上十点天还亮 | 网购常不包邮

云南:
  is: place south mountain photo china trip scenic famous
  brings: 大理, 丽江, 菌子, 米线, 昆明, 泼水节, 洱海, 鲜花饼, 大象, 四季如春, 旅游, 省, 远
  own: 吃菌子会看见小人 | 去有风的地方

内蒙古:
  is: place north huge china trip scenic famous
  brings: 草原, 骑马, 蒙古包, 烤全羊, 奶茶, 呼伦贝尔, 摔跤, 牛肉干, 射箭, 马头琴, 旅游, 省, 远
  own: 总被问是不是骑马上学 | 从东到西特别长

日本:
  is: country asia sea place abroad famous trip
  brings: 樱花, 寿司, 动漫, 东京, 富士山, 和服, 鞠躬, 地震, 温泉, 岛, 国, 出国, 旅游
  own: 动漫特别发达 | 见面爱鞠躬

韩国:
  is: country asia place abroad famous trip
  brings: 泡菜, 首尔, 欧巴, 女团, 韩剧, 炸鸡, 思密达, 三星, 济州岛, 国, 出国, 旅游, 整容
  own: 盛产男团女团 | 顿顿有泡菜

泰国:
  is: country asia tropical faith place abroad famous trip
  brings: 曼谷, 大象, 萨瓦迪卡, 冬阴功, 普吉岛, 榴莲, 清迈, 按摩, 囧, 国, 出国, 旅游, 人妖
  own: 见面双手合十 | 广告拍得特别好

印度:
  is: country asia faith crowd ancient place abroad famous trip
  brings: 咖喱, 恒河, 飞饼, 宝莱坞, 牛, 泰姬陵, 手抓, 开挂, 瑜伽, 火车, 国, 出国, 旅游
  own: 电影说着就跳起舞 | 牛在街上横着走

美国:
  is: country huge place abroad famous trip
  brings: 纽约, 好莱坞, 白宫, 美元, 总统, 汉堡, nba, 星条旗, 硅谷, 自由女神, 国, 出国, 旅游
  own: 旗上星星最多 | 大片里总在拯救世界

英国:
  is: country europe royal place abroad famous trip
  brings: 伦敦, 女王, 下午茶, 大本钟, 绅士, 炸鱼薯条, 福尔摩斯, 剑桥, 英镑, 脱欧, 国, 出国, 旅游
  own: 见面先聊天气 | 菜常被吐槽

法国:
  is: country europe place abroad famous trip
  brings: 巴黎, 浪漫, 铁塔, 红酒, 法棍, 卢浮宫, 香水, 罢工, 鹅肝, 拿破仑, 国, 出国, 旅游
  own: 面包硬得能防身 | 以浪漫和罢工出名

意大利:
  is: country europe ancient place abroad famous trip
  brings: 罗马, 披萨, 威尼斯, 面, 靴子, 斜塔, 米兰, 黑手党, 手势, 法拉利, 国, 出国, 旅游
  own: 地图像只靴子 | 说话离不开手势

俄罗斯:
  is: country huge ice place abroad famous trip
  brings: 莫斯科, 伏特加, 套娃, 战斗民族, 熊, 红场, 方块, 西伯利亚, 芭蕾, 大列巴, 国, 出国, 旅游
  own: 号称战斗民族 | 面积世界第一

澳大利亚:
  is: country huge sea scenic photo place abroad famous trip
  brings: 袋鼠, 考拉, 悉尼, 歌剧院, 大堡礁, 南半球, 羊毛, 墨尔本, 土澳, 蜘蛛, 国, 出国, 旅游
  own: 圣诞节是夏天 | 袋鼠比人多

埃及:
  is: country ancient textbook place abroad famous trip
  brings: 金字塔, 法老, 尼罗河, 木乃伊, 艳后, 沙漠, 开罗, 狮身人面, 非洲, 象形文字, 国, 出国, 旅游
  own: 有位艳后很出名 | 靠一条大河养活

南极:
  is: place ice cold huge natural rare
  brings: 企鹅, 科考, 冰川, 极昼, 最冷, 长城站, 大陆, 破冰船, 臭氧, 人, 远, 地方, 世界
  own: 企鹅的老家 | 往哪走都是北

奶茶店:
  is: shop youth queue nearby street place indoor
  brings: 蜜雪冰城, 点单, 取餐号, 三分糖, 加盟, 摇, 喜茶, 小料, 第二杯, 封口, 去, 店, 买
  own: 一条街能开五六家 | 会问你几分甜

面包店:
  is: shop fragrant nearby dine street shopping place indoor
  brings: 烘焙, 托盘, 夹子, 蛋糕, 吐司, 现烤, 橱窗, 打折, 好利来, 奶油, 去, 店, 买
  own: 进门先拿托盘和夹子 | 晚上会打折

小卖部:
  is: shop childhood cheap shopping school retro place indoor
  brings: 辣条, 五毛, 零食, 课间, 冰棍, 赊账, 汽水, 校门口, 玻璃柜, 抽奖, 去, 店, 买
  own: 课间挤满了人 | 五毛钱就能消费

宠物店:
  is: shop street service member place indoor
  brings: 猫, 狗, 洗澡, 寄养, 笼子, 粮, 美容, 橱窗, 剪毛, 疫苗, 去, 店, 买
  own: 洗个澡比人还贵 | 隔着玻璃走不动道

肯德基:
  is: shop dine foreign kids famous seats place indoor red
  brings: 炸鸡, 疯狂星期四, 上校, 全家桶, 蛋挞, v我50, 汉堡, kfc, 原味鸡, 快餐, 去, 店, 买
  own: 每周四都很疯狂 | 招牌是位白胡子老头

麦当劳:
  is: shop dine foreign kids famous seats place indoor yellow
  brings: 金拱门, 巨无霸, 薯条, 小丑, 甜筒, 麦乐鸡, 穷鬼套餐, 汉堡, m, 快餐, 去, 店, 买
  own: 改过一个很土的名 | 标志是两道黄拱

海底捞:
  is: shop dine service queue party famous place indoor
  brings: 火锅, 生日歌, 美甲, 甩面, 等位, 服务, 番茄锅, 围裙, 大学生, 玩偶, 去, 店, 买
  own: 社恐别在那儿过生日 | 等位能做美甲

照相馆:
  is: shop camera retro service street paid place indoor
  brings: 证件照, 全家福, 背景布, 一寸, 修图, 洗, 闪光灯, 海马体, 笑一笑, 影楼, 去, 店, 买
  own: 背景不是红就是蓝 | 让你头往左偏一点

体育馆:
  is: place building seats crowd public indoor
  brings: 比赛, 看台, 演唱会, 球场, 鸟巢, 观众, 记分牌, 木地板, 门票, 场, 去, 地方, 人
  own: 不比赛时开演唱会 | 座位一圈圈往上

养老院:
  is: place elders live service paid building
  brings: 老人, 护工, 轮椅, 探望, 床位, 晚年, 下棋, 敬老, 志愿者, 子女, 去, 地方, 人
  own: 住户平均年龄最高 | 最盼有人来探望

实验室:
  is: place indoor hightech serious college learn rules
  brings: 试管, 白大褂, 显微镜, 仪器, 数据, 导师, 小白鼠, 试剂, 爆炸, 科研, 去, 地方, 人
  own: 里面的东西别乱尝 | 小白鼠的伤心地

天台:
  is: place outdoor tall free danger urban
  brings: 楼顶, 吹风, 无间道, 晒被子, 看星星, 栏杆, 球迷, 水箱, 表白, 夜景, 去, 地方, 人
  own: 卧底爱在这儿见面 | 整栋楼最高处

天津:
  is: city north sea place china famous trip
  brings: 相声, 煎饼果子, 狗不理, 麻花, 之眼, 海河, 姐姐, 跳水大爷, 五大道, 哏, 城市, 旅游, 去
  own: 人人说话像相声 | 煎饼果子不许加肠

苏州:
  is: south scenic ancient poetry place china famous trip
  brings: 园林, 评弹, 拙政园, 寒山寺, 刺绣, 姑苏, 小桥流水, 甜, 阳澄湖, 平江路, 城市, 旅游, 去
  own: 园林最有名 | 城外有座寒山寺

桂林:
  is: city south scenic textbook water place china famous trip
  brings: 山水, 甲天下, 漓江, 米粉, 阳朔, 象鼻山, 竹筏, 二十元, 广西, 刘三姐, 城市, 旅游, 去
  own: 印在二十块背面 | 号称甲天下

衣帽间:
  is: place indoor
  brings: 挂衣服, 豪宅, 收纳, 试穿

卧室:
  is: place indoor sleep comfy
  brings: 睡觉, 床, 私密, 关门

客厅:
  is: place indoor family
  brings: 沙发, 电视, 待客, 宽敞

喷泉:
  is: public free outdoor water park
  brings: 水柱, 音乐, 许愿, 硬币

仓库:
  is: place indoor building
  brings: 存货, 货架, 堆, 搬运

学校:
  is: place learn building crowd
  brings: 上课, 老师, 铃声, 放学

剧院:
  is: place indoor
  brings: 舞台, 幕布, 演出, 包厢

餐厅:
  is: shop dine seats place indoor
  brings: 点菜, 菜单, 服务员, 结账

皇宫:
  is: place building
  brings: 皇帝, 红墙, 妃子, 金碧辉煌
