超市:
  is: shop shopping nearby queue urban place indoor
  brings: 购物车, 货架, 收银, 打折, 沃尔玛, 试吃, 结账, 零食, 塑料袋, 促销, 去, 店, 逛
  says: shop=去了总得花点钱 | shopping=买东西会去那儿 | nearby=我家附近就有 | queue=人多了得排队 | urban=城里到处都有 | place=这地方我常去 | indoor=是在室内的
  own: 进门先推辆车 | 本来只想买一样 | 试吃能吃个半饱 | 出口有人查小票
便利店:
  is: shop shopping nearby urban handy dine place indoor
  brings: 24小时, 关东煮, 罗森, 全家, 饭团, 711, 欢迎光临, 便当, 小, 楼下, 去, 店, 逛
  says: shop=去了总得花点钱 | shopping=买东西会去那儿 | nearby=我家附近就有 | urban=城里到处都有 | handy=去一趟很省事 | dine=饿了可以去 | place=这地方我常去 | indoor=是在室内的
  own: 半夜也亮着灯 | 进门会响一段音乐 | 饭团能帮你加热 | 有家名字是两个数字
菜市场:
  is: shop shopping morning crowd elders loud nearby place
  brings: 砍价, 新鲜, 摊, 大妈, 杀鱼, 送葱, 称, 烟火气, 吆喝, 买菜, 去, 店, 逛
  says: shop=是做买卖的地方 | shopping=买东西会去那儿 | morning=早上去最好 | crowd=里面人挺多 | elders=长辈特别爱去 | loud=里面吵吵嚷嚷 | nearby=我家附近就有 | place=这地方我去过
  own: 可以讨价还价 | 熟了会送你根葱 | 卖鱼那片地总是湿的 | 形容教室吵就说像它
商场:
  is: shop shopping urban crowd weekend building place indoor
  brings: 逛街, 万达, 扶梯, 专柜, 打折, 空调, 试衣, 楼层, 品牌, 停车, 去, 店, 逛
  says: shop=去了总得花点钱 | shopping=买东西会去那儿 | urban=城里比较多 | crowd=里面人挺多 | weekend=周末常去转转 | building=是挺大一栋楼 | place=这地方我常去 | indoor=是在室内的
  own: 一楼总卖化妆品 | 吃饭都在楼上 | 夏天进去蹭空调 | 扶梯总让你绕一圈
书店:
  is: shop learn quiet shopping urban weekend place indoor
  brings: 新华, 畅销, 塑封, 蹭, 教辅, 诚品, 文创, 书架, 咖啡, 签售, 去, 店, 逛
  says: shop=是做生意的地方 | learn=爱学习的人常去 | quiet=里面挺安静 | shopping=买东西会去那儿 | urban=城里比较多 | weekend=周末常去转转 | place=这地方我去过 | indoor=是在室内的
  own: 很多人只看不买 | 最有名的叫新华 | 开学前挤满买教辅的 | 现在靠卖咖啡撑着
花店:
  is: shop shopping fragrant couple colourful street place indoor
  brings: 玫瑰, 一束, 情人节, 包装, 贺卡, 鲜花, 订, 涨价, 文艺, 剪枝, 去, 店, 逛
  says: shop=是做生意的地方 | shopping=买东西会去那儿 | fragrant=一进门就很香 | couple=谈恋爱的常去 | colourful=里面五颜六色 | street=街边就能看到 | place=这地方我去过 | indoor=是在室内的
  own: 情人节那天最忙 | 很多人梦想开一家 | 能帮你代写小卡片 | 货放几天就蔫了
药店:
  is: shop nearby street help place indoor
  brings: 买药, 医保卡, 处方, 感冒, 保健品, 口罩, 白大褂, 柜台, 同仁堂, 钙片, 去, 店, 逛
  says: shop=是做生意的地方 | nearby=我家附近就有 | street=街边就能看到 | help=有需要时很顶用 | place=这地方我去过 | indoor=是在室内的
  own: 能刷医保 | 不该说欢迎再来 | 门口常摆个体重秤 | 便宜的都在最下层
理发店:
  is: shop hair nearby member service street place indoor looks
  brings: 托尼, 剪, 办卡, 洗头, 烫染, 转灯, 镜子, 总监, 造型, 吹, 去, 店, 逛
  says: shop=去了总得花点钱 | hair=去那儿是为了脑袋 | nearby=我家附近就有 | member=总劝你办卡 | service=进去有人招呼你 | street=街边就能看到 | place=这地方我常去 | indoor=是在室内的 | looks=去是为了变好看
  own: 门口有个转的灯 | 出来时常想哭 | 正月里生意最淡 | 总问你水温可以吗
饭店:
  is: shop dine party crowd service nearby seats place indoor
  brings: 点菜, 菜单, 包间, 请客, 买单, 下馆子, 服务员, 等位, 招牌, 厨师, 去, 店, 逛
  says: shop=去了总得花点钱 | dine=饿了可以去 | party=聚会常去那儿 | crowd=生意好的人很多 | service=进去有人招呼你 | nearby=我家附近就有 | seats=进去先找座位 | place=这地方我常去 | indoor=是在室内的
  own: 走之前有人抢着付 | 有大厅有包间 | 餐具还要收两块钱 | 后厨闲人免进
咖啡馆:
  is: shop relax youth seats urban fragrant place indoor
  brings: 星巴克, 拿铁, 电脑, 下午, 约会, 氛围, 拉花, 手冲, 谈事, 猫, 去, 店, 逛
  says: shop=去了总得花点钱 | relax=待着挺放松 | youth=年轻人爱去 | seats=进去先找座位 | urban=城里比较多 | fragrant=一进门就很香 | place=这地方我去过 | indoor=是在室内的
  own: 点一杯坐一下午 | 总有人带着电脑 | 最小的居然叫中杯 | 相亲常约在这儿
茶馆:
  is: shop relax traditional elders seats chinese place indoor
  brings: 老舍, 盖碗, 评书, 成都, 相声, 瓜子, 聊天, 壶, 龙门阵, 掏耳朵, 去, 店, 逛
  says: shop=去了总得花点钱 | relax=待着挺放松 | traditional=挺有老味道 | elders=长辈特别爱去 | seats=进去先找座位 | chinese=很有中国味 | place=这地方我去过 | indoor=多半在室内
  own: 老舍写过 | 成都特别多 | 能嗑着瓜子听评书 | 盖碗能一直续水
酒吧:
  is: shop night loud youth party paid place indoor
  brings: 鸡尾酒, 蹦迪, 驻唱, 调酒, 卡座, 搭讪, 微醺, 灯光, 夜店, 醉, 去, 店, 逛
  says: shop=去了总得花点钱 | night=一般晚上去 | loud=里面挺吵的 | youth=年轻人爱去 | party=聚会常去那儿 | paid=玩一回不便宜 | place=这地方我去过 | indoor=是在室内的
  own: 越晚越热闹 | 未成年不让进 | 卡座有最低消费 | 门口蹲着一排代驾
网吧:
  is: shop computer youth online fun men place indoor
  brings: 包夜, 开黑, 网管, 泡面, 身份证, 游戏, 逃课, 加钟, 机子, 烟味, 去, 店, 逛
  says: shop=是做生意的地方 | computer=里面好多电脑 | youth=年轻人爱去 | online=去了就是在线上泡着 | fun=是去玩的地方 | men=男生去得多 | place=这地方我去过 | indoor=是在室内的
  own: 家长常来这儿抓人 | 可以包夜 | 这儿的泡面格外香 | 五个人要找连座
KTV:
  is: shop music loud party night fun paid place indoor
  brings: 唱歌, 麦霸, 包厢, 点歌, 果盘, 跑调, 话筒, 切歌, 啤酒, 原唱, 去, 店, 逛
  says: shop=是做生意的地方 | music=里面一直有音乐 | loud=里面挺吵的 | party=聚会常去那儿 | night=一般晚上去 | fun=是去玩的地方 | paid=去一次得花点钱 | place=这地方我去过 | indoor=是在室内的
  own: 总有人抢着不撒手 | 果盘特别贵 | 最恨别人切我的歌 | 上个厕所就找不着包间
电影院:
  is: shop ticket seats weekend fun place indoor
  brings: 爆米花, 银幕, 3d, 选座, 首映, 黑, imax, 彩蛋, 检票, 大片, 去, 店, 逛
  says: shop=是做生意的地方 | ticket=进去得买票 | seats=进去先找座位 | weekend=周末常去那儿 | fun=能打发时间 | place=这地方我常去 | indoor=是在室内的
  own: 灯一黑就开始 | 最烦后排踢椅子 | 结束了还坐着等彩蛋 | 门口一股爆米花味
健身房:
  is: shop member urban youth paid place indoor
  brings: 私教, 跑步机, 撸铁, 年卡, 跑路, 器械, 镜子, 游泳, 肌肉, 洗澡, 去, 店, 逛
  says: shop=是做生意的地方 | member=总劝你办卡 | urban=城里比较多 | youth=年轻人爱去 | paid=想去得花点钱 | place=这地方我去过 | indoor=是在室内的
  own: 办了卡就等于练了 | 老板容易跑路 | 有人去只为照镜子 | 传单总连着游泳一起发
澡堂:
  is: shop water north relax paid wet place indoor
  brings: 搓澡, 泡, 池子, 东北, 坦诚, 手牌, 蒸, 大爷, 洗浴, 光, 去, 店, 逛
  says: shop=是做生意的地方 | water=里面少不了水 | north=北方人爱去 | relax=去一趟很放松 | paid=进去得花点钱 | wet=到处湿漉漉的 | place=这地方我去过 | indoor=是在室内的
  own: 进去可以找人搓背 | 南方人第一次去很震惊 | 进门先领个手牌 | 大家都坦诚相见
美容院:
  is: shop looks women member pricey service relax place indoor
  brings: 护理, 脸, 办卡, spa, 躺, 精油, 项目, 保养, 祛斑, 仪器, 去, 店, 逛
  says: shop=是做生意的地方 | looks=去是为了变好看 | women=女生去得多 | member=总劝你办卡 | pricey=去一次不便宜 | service=进去有人招呼你 | relax=去一趟很放松 | place=这地方我常路过 | indoor=是在室内的
  own: 躺着被推销 | 进去是为了年轻几岁 | 总说你皮肤缺水 | 敷着面膜就睡着了
酒店:
  is: shop live trip booking paid service building place indoor
  brings: 前台, 房卡, 退房, 五星, 早餐, 大床, 入住, 身份证, 标间, 去, 店, 逛, 开房
  says: shop=是做生意的地方 | live=可以在那儿过夜 | trip=出远门会去 | booking=最好提前订 | paid=去一次得花点钱 | service=进去有人招呼你 | building=一般是一栋楼 | place=这地方我去过 | indoor=是在室内的
  own: 中午前得走 | 按星级分档次 | 插上卡才有电 | 被子塞得死紧
民宿:
  is: shop live trip booking photo paid recent place indoor
  brings: 房东, 小院, 大理, 照骗, 爱彼迎, 海景, 文艺, 客栈, 做饭, 短租, 去, 店, 逛
  says: shop=是做生意的地方 | live=可以在那儿过夜 | trip=出远门会去 | booking=最好提前订 | photo=挺适合拍照 | paid=去一次得花点钱 | recent=这些年才火的 | place=这地方我去过 | indoor=是在室内的
  own: 像住进别人家 | 实物和照片常有差距 | 好多人辞职去大理开 | 老板多半养着猫狗
银行:
  is: shop money queue password nearby service place indoor
  brings: 存钱, 取号, 柜台, 利息, 贷款, atm, 窗口, 金库, 抢, 理财, 去, 店, 逛
  says: shop=也是做生意的 | money=去那儿都是为钱 | queue=去了常要排队 | password=常要你输密码 | nearby=我家附近就有 | service=进去有人招呼你 | place=这地方我去过 | indoor=是在室内的
  own: 隔着厚玻璃说话 | 窗口多但只开两个 | 笔都用绳拴着 | 门口常停着押运车
加油站:
  is: shop paid street danger queue place
  brings: 加满, 油枪, 中石化, 禁烟, 油价, 洗车, 汽车, 打电话, 去, 店, 逛, 92, 95
  says: shop=是做生意的地方 | paid=去一次得花点钱 | street=路边就能看到 | danger=得特别注意安全 | queue=人多了得排队 | place=这地方我去过
  own: 在这儿不能抽烟 | 常说九二还是九五 | 涨价前一晚最热闹 | 办完事常送你一包纸
医院:
  is: place queue public help indoor building
  brings: 挂号, 看病, 消毒水, 病房, 急诊, 医生, 住院, 排队, 三甲, 缴费, 去, 楼, 里面
  says: place=这地方我去过 | queue=去了常要排队 | public=谁都可以去 | help=有需要时很顶用 | indoor=是在室内的 | building=有好几栋楼
  own: 谁都不想去却总爆满 | 一股消毒水味 | 进门先得挂号 | 多数人在这儿出生
图书馆:
  is: place learn quiet public free seats college indoor building
  brings: 借书, 占座, 自习, 书架, 还书, 考研, 管理员, 逾期, 阅览, 闭馆, 去, 楼, 里面
  says: place=这地方我去过 | learn=爱学习的人常去 | quiet=里面特别安静 | public=谁都可以去 | free=进去不用花钱 | seats=进去先找座位 | college=大学里都有 | indoor=是在室内的 | building=是挺大一栋楼
  own: 期末一座难求 | 拿走的要按时还 | 考研的天不亮就来 | 总有人拿水杯占位
博物馆:
  is: place quiet public sight booking indoor building
  brings: 文物, 展览, 讲解, 青铜, 玻璃柜, 周一闭馆, 镇馆, 历史, 文创, 奇妙夜, 去, 楼, 里面
  says: place=这地方我去过 | quiet=里面挺安静 | public=谁都可以去 | sight=旅游常去打卡 | booking=最好提前约 | indoor=是在室内的 | building=是挺大一栋楼
  own: 周一一般不开 | 里面的东西只能看 | 随便一个碗都上千年 | 总有一件镇场的宝贝
美术馆:
  is: place art quiet public photo elegant indoor building
  brings: 画展, 油画, 雕塑, 看不懂, 白墙, 卢浮宫, 策展, 作品, 抽象, 打卡, 去, 楼, 里面
  says: place=这地方我去过 | art=挺有文艺气息 | quiet=里面挺安静 | public=谁都可以去 | photo=挺适合拍照 | elegant=去了显得有品位 | indoor=是在室内的 | building=房子本身就挺讲究
  own: 看不懂也要点点头 | 墙上挂的都很贵 | 灭火器都像展品 | 总觉得这我也能画
海洋馆:
  is: place water ticket kids photo blue sight indoor building
  brings: 海豚, 水母, 隧道, 鲨鱼, 表演, 玻璃, 企鹅, 白鲸, 美人鱼, 鱼, 去, 楼, 里面
  says: place=这地方我去过 | water=里面少不了水 | ticket=进去得买票 | kids=小朋友特别爱去 | photo=挺适合拍照 | blue=满眼都是蓝色 | sight=旅游常去打卡 | indoor=是在室内的 | building=房子建得挺大
  own: 鱼从头顶游过 | 隔着玻璃看水里 | 水母那片最梦幻 | 有人扮美人鱼表演
派出所:
  is: place help rules serious nearby indoor
  brings: 警察, 报案, 户口, 身份证, 笔录, 调解, 民警, 蓝白, 拘留, 失物, 去, 楼, 里面
  says: place=这地方我去过 | help=有困难可以去 | rules=在那儿得守规矩 | serious=不是闹着玩的地方 | nearby=我家附近就有 | indoor=是在室内的
  own: 办户口要去 | 打架了会被带去 | 身份证丢了去这儿补 | 门头是蓝白色的
监狱:
  is: place rules live scary serious building
  brings: 坐牢, 犯人, 铁窗, 越狱, 缝纫机, 刑期, 探视, 高墙, 肖申克, 放风, 去, 楼, 里面
  says: place=这地方我没去过 | rules=里面规矩特别多 | live=里面住着不少人 | scary=想想就有点怕 | serious=不是闹着玩的地方 | building=房子修得很结实
  own: 包吃包住但没人想去 | 据说在里面踩缝纫机 | 表现好能早点出来 | 肖申克就是一座
法院:
  is: place rules formal serious indoor building
  brings: 开庭, 官司, 起诉, 判决, 法官, 被告, 传票, 天平, 旁听, 律师, 去, 楼, 里面
  says: place=这地方我很少去 | rules=在那儿得守规矩 | formal=气氛特别正式 | serious=不是闹着玩的地方 | indoor=是在室内的 | building=楼修得挺气派
  own: 谈不拢就这儿见 | 会给人寄传票 | 里面常喊肃静 | 一边原告一边被告
邮局:
  is: place retro public service indoor building
  brings: 寄信, 邮票, 包裹, ems, 明信片, 汇款, 邮筒, 挂号, 盖戳, 报纸, 去, 楼, 里面
  says: place=这地方我去过 | retro=挺有年代感 | public=谁都可以去 | service=有窗口给你办事 | indoor=是在室内的 | building=有自己的门面楼
  own: 门口立着个绿筒 | 会给你盖个戳 | 以前汇款发电报都去 | 旅游时进去寄明信片
幼儿园:
  is: place kids childhood school building nearby
  brings: 小朋友, 午睡, 小红花, 滑梯, 接送, 大班, 哭, 老师, 儿歌, 亲子, 去, 楼, 里面
  says: place=这地方我待过 | kids=里面全是小朋友 | childhood=小时候天天去 | school=也算是上学 | building=一般有栋小楼 | nearby=我家附近就有
  own: 表现好有小红花 | 分大中小班 | 九月门口哭成一片 | 中午必须睡觉
大学:
  is: place learn youth memory schooldays crowd
  brings: 高考, 宿舍, 专业, 985, 社团, 四年, 挂科, 清华, 毕业, 学分, 去, 楼, 里面
  says: place=这地方我待过 | learn=是念书的地方 | youth=里面全是年轻人 | memory=留下不少回忆 | schooldays=让人想起青春 | crowd=里面人特别多
  own: 老师说考上就轻松了 | 一般待四年 | 最怕的是挂科 | 选课得靠抢
食堂:
  is: place dine queue cheap school crowd seats indoor building
  brings: 打饭, 阿姨, 手抖, 饭卡, 餐盘, 窗口, 大锅菜, 抢, 免费汤, 黑暗料理, 去, 楼, 里面
  says: place=这地方我常去 | dine=饿了可以去 | queue=去了常要排队 | cheap=花不了几个钱 | school=学校里都有 | crowd=一到点人特别多 | seats=进去先找座位 | indoor=是在室内的 | building=常是单独一栋楼
  own: 阿姨的手总在抖 | 下课铃一响就冲过去 | 号称第九大菜系 | 盘子得自己端去回收
宿舍:
  is: place live college sleep schooldays rules indoor building
  brings: 上下铺, 室友, 熄灯, 查寝, 宿管, 卧谈, 违章电器, 床帘, 门禁, 泡面, 去, 楼, 里面
  says: place=这地方我待过 | live=可以在那儿过夜 | college=大学里都有 | sleep=困了就回那儿 | schooldays=上学那会儿很熟 | rules=里面规矩不少 | indoor=是在室内的 | building=一般是一栋楼
  own: 到点会熄灯 | 楼下有位阿姨 | 最怕突击查电器 | 上床下桌算条件好的
教室:
  is: place learn school seats schooldays indoor
  brings: 黑板, 讲台, 课桌, 上课, 后排, 值日, 自习, 粉笔, 班级, 靠窗, 去, 楼, 里面
  says: place=这地方我待过 | learn=是学习的地方 | school=学校里都有 | seats=里面好多座位 | schooldays=上学那会儿天天去 | indoor=是在屋里头
  own: 后排靠窗是宝座 | 前面有块大板子 | 突然安静准有情况 | 墙上贴着高考倒计时
办公室:
  is: place office computer everyday common indoor
  brings: 工位, 格子间, 打卡, 加班, 同事, 恋情, 打印机, 空调, 摸鱼, 老师叫, 去, 楼, 里面
  says: place=这地方我常去 | office=上班就得去 | computer=里面好多电脑 | everyday=几乎天天要去 | common=一点都不稀奇 | indoor=是在屋里头
  own: 被老师叫去会心慌 | 这里的恋情要保密 | 一人一个小格子 | 到点了谁都不先走
工厂:
  is: place loud rules indoor building big
  brings: 流水线, 车间, 打螺丝, 机器, 烟囱, 工人, 倒班, 生产, 富士康, 制造, 去, 楼, 里面
  says: place=这地方我去过 | loud=里面挺吵的 | rules=里面规矩不少 | indoor=多半在室内 | building=有成片的房子 | big=占地挺大的
  own: 进去打螺丝 | 里面有流水线 | 常常要两班倒 | 江南那家皮革的倒闭了
厕所:
  is: place public smelly nearby important free indoor
  brings: 卫生间, 蹲, 纸, 排队, 男女, 马桶, 带薪, 洗手, 坑, 方便, 去, 楼, 里面
  says: place=这地方我常去 | public=外面的谁都能用 | smelly=味儿不太好闻 | nearby=走不远就有 | important=没它可不行 | free=一般不用花钱 | indoor=是在室内的
  own: 进门先看清男女 | 急的时候最难找 | 上班摸鱼的好去处 | 景区里总是一边排长队
厨房:
  is: place fire dine everyday indoor important
  brings: 做饭, 灶, 油烟, 锅碗, 炸, 冰箱, 洗菜, 下, 切菜, 围裙, 去, 楼, 里面
  says: place=这地方我常去 | fire=里面常开火 | dine=饿了就往那儿跑 | everyday=几乎天天要进 | indoor=是在室内的 | important=没它可不行
  own: 新手进去像要炸了它 | 家里烟火气最重的地方 | 上得厅堂还要下得它 | 装修时纠结开不开放
地下室:
  is: place underground quiet live indoor building
  brings: 潮, 北漂, 储物, 没窗, 阴暗, 发霉, 负一层, 寄生虫, 没信号, 杂物, 去, 楼, 里面
  says: place=这种去处我待过 | underground=比马路还要低 | quiet=里面挺安静 | live=也有人住里面 | indoor=是在屋里头 | building=是楼的一部分
  own: 常年见不到太阳 | 很多北漂住过 | 又潮又没信号 | 恐怖片里千万别进
别墅:
  is: place live pricey pretty indoor building
  brings: 豪宅, 花园, 泳池, 独栋, 富人, 车库, 靠海, 轰趴, 三层, 郊区, 去, 楼, 里面
  says: place=这地方我想去 | live=是给人住的 | pricey=一般人买不起 | pretty=看着很漂亮 | indoor=屋里宽敞得很 | building=是一种房子
  own: 中了彩票先买它 | 自家就有楼梯 | 分独栋和联排 | 常带花园和泳池
四合院:
  is: place live capital traditional pricey square chinese building
  brings: 胡同, 老北京, 天井, 厢房, 上亿, 影壁, 枣树, 门墩, 大杂, 平房, 去, 楼, 里面
  says: place=这地方我去过 | live=是给人住的 | capital=去北京能看到 | traditional=是老一辈传下来的 | pricey=一般人买不起 | square=整个方方正正 | chinese=很有中国味 | building=是一种房子
  own: 屋子围成一圈 | 藏在胡同里的天价 | 分正房和厢房 | 进门先见一面影壁
寺庙:
  is: place faith quiet traditional mountain ancient sight building
  brings: 烧香, 和尚, 拜佛, 许愿, 钟, 少林, 求签, 功德箱, 斋饭, 灵隐, 去, 楼, 里面
  says: place=这地方我去过 | faith=信的人常去 | quiet=里面挺清静 | traditional=老讲究特别多 | mountain=很多在山上 | ancient=古时候就有 | sight=旅游常去打卡 | building=房子很有特色
  own: 年轻人爱去求财 | 进去先上三炷香 | 门槛不能踩 | 灵验了得回去还愿
教堂:
  is: place faith foreign quiet wedding pretty seats indoor building
  brings: 十字架, 神父, 祷告, 礼拜, 彩窗, 钟声, 尖顶, 忏悔, 圣经, 唱诗, 去, 楼, 里面
  says: place=这地方我去过 | faith=信的人常去 | foreign=是国外传来的 | quiet=里面挺安静 | wedding=有人在那儿结婚 | pretty=看着很漂亮 | seats=里面一排排座位 | indoor=是在室内的 | building=房子很有特色
  own: 在这儿说我愿意 | 窗户是彩色的 | 尖顶上立着十字 | 星期天人最多
城堡:
  is: place fairytale royal stone ancient building sight
  brings: 公主, 王子, 迪士尼, 欧洲, 塔楼, 骑士, 护城河, 沙子, 吸血鬼, 移动, 去, 楼, 里面
  says: place=这地方我想去 | fairytale=童话里常出现 | royal=住的都是王公贵族 | stone=多半是石头砌的 | ancient=有些年头了 | building=房子很有特色 | sight=现在多是景点
  own: 公主住的地方 | 海边能用沙堆一个 | 哈尔的那座会移动 | 充气的能让小孩蹦
机场:
  is: place trip queue crowd public rules indoor building
  brings: 航班, 安检, 登机, 延误, 托运, 候机, 跑道, 免税, 接机, 值机, 去, 楼, 里面
  says: place=这地方我去过 | trip=出远门会去 | queue=去了常要排队 | crowd=里面人挺多 | public=谁都可以去 | rules=里面规矩不少 | indoor=大半时间在室内 | building=房子建得特别大
  own: 得提前两小时到 | 里面一碗面特别贵 | 一群人围着转盘等箱子 | 广播总在抱歉地通知
火车站:
  is: place trip crowd queue public indoor building
  brings: 候车, 检票, 春运, 站台, 黄牛, 广播, 进站, 橘子, 送别, 行李, 去, 楼, 里面
  says: place=这地方我去过 | trip=出远门会去 | crowd=里面人特别多 | queue=去了常要排队 | public=谁都可以去 | indoor=大半时间在室内 | building=房子建得特别大
  own: 春运时人山人海 | 朱自清在这儿看过背影 | 东西南北千万别跑错 | 出口总有人问住不住店
公园:
  is: place public free elders relax nearby weekend outdoor
  brings: 散步, 长椅, 草坪, 划船, 晨练, 相亲角, 野餐, 遛弯, 湖, 大爷, 去, 玩, 外面
  says: place=这地方我常去 | public=谁都可以去 | free=一般不用花钱 | elders=长辈特别爱去 | relax=去一趟很放松 | nearby=我家附近就有 | weekend=周末常去转转 | outdoor=是露天的地方
  own: 早上是大爷的天下 | 有的还有相亲角 | 湖里有鸭子船 | 草坪上搭满帐篷
广场:
  is: place public free crowd urban outdoor
  brings: 大妈, 跳舞, 喷泉, 鸽子, 天安门, 雕像, 人民, 空地, 万达, 升旗, 去, 玩, 外面
  says: place=这地方我常去 | public=谁都可以去 | free=进去不用花钱 | crowd=那儿人挺多 | urban=城里都会有 | outdoor=是露天的地方
  own: 晚饭后被大妈占领 | 常有喷泉和鸽子 | 好多城市都有个叫人民的 | 万达也管自己叫这个
动物园:
  is: place ticket kids weekend sight public crowd outdoor
  brings: 老虎, 熊猫, 猴山, 投喂, 笼子, 饲养员, 长颈鹿, 春游, 大象, 围栏, 去, 玩, 外面
  says: place=这地方我去过 | ticket=进去得买票 | kids=小朋友特别爱去 | weekend=周末可以去转转 | sight=旅游常去打卡 | public=谁都可以去 | crowd=放假时人很多 | outdoor=大半是露天的
  own: 牌子上写着请勿投喂 | 住户都不交房租 | 去了发现它们都在睡 | 猴山前面最热闹
游乐场:
  is: place ticket kids thrill queue fun weekend outdoor
  brings: 过山车, 摩天轮, 旋转木马, 欢乐谷, 尖叫, 项目, 通票, 海盗船, 碰碰车, 气球, 去, 玩, 外面
  says: place=这地方我去过 | ticket=进去得买票 | kids=小朋友特别爱去 | thrill=去一趟挺刺激 | queue=去了常要排队 | fun=是去玩的地方 | weekend=周末可以去转转 | outdoor=大半是露天的
  own: 排两小时玩两分钟 | 到处是尖叫声 | 身高不够不让上 | 老远就看见摩天轮
夜市:
  is: place dine crowd cheap street loud outdoor
  brings: 小吃, 地摊, 烧烤, 套圈, 烟火气, 逛, 臭豆腐, 灯, 城管, 宵夜, 去, 玩, 外面
  says: place=这地方我常去 | dine=饿了可以去 | crowd=那儿人特别多 | cheap=花不了几个钱 | street=就在大街边上 | loud=到处吵吵嚷嚷 | outdoor=是露天的地方
  own: 天黑了才摆出来 | 从街头吃到街尾 | 全国的都卖烤鱿鱼 | 还能套圈和贴膜
操场:
  is: place school schooldays free public outdoor
  brings: 跑道, 400米, 升旗, 体育课, 跑圈, 军训, 草坪, 运动会, 散步, 做操, 去, 玩, 外面
  says: place=这地方我常去 | school=学校里都有 | schooldays=上学那会儿天天去 | free=进去不用花钱 | public=大家都能用 | outdoor=是露天的地方
  own: 一圈四百米 | 晚上常有情侣绕圈 | 周一在这儿升旗 | 军训在这儿晒黑的
游泳池:
  is: place water summer blue paid cooling
  brings: 泳帽, 深水区, 消毒水, 救生员, 泳道, 跳水, 瓷砖, 呛, 下饺子, 更衣, 去, 玩, 外面
  says: place=这地方我去过 | water=里面少不了水 | summer=夏天去的人多 | blue=看着一片蓝 | paid=进去得花点钱 | cooling=去了就凉快
  own: 人多时像下饺子 | 分深区浅区 | 不戴帽子不让下 | 总会不小心喝两口
停车场:
  is: place paid urban public modern common nearby
  brings: 车位, 地库, 收费, 倒车, 抬杆, 找车, b2, 满, 充电桩, 划线, 去, 玩, 外面
  says: place=这地方我常去 | paid=多半要收费 | urban=城里到处都有 | public=大家都能用 | modern=古代可没有 | common=一点都不稀奇 | nearby=我家附近就有
  own: 回来总忘了在哪个区 | 出口有根杆 | 绕三圈找不到空位 | 地上画满了格子
工地:
  is: place loud danger urban rules outdoor
  brings: 搬砖, 安全帽, 塔吊, 水泥, 包工头, 钢筋, 脚手架, 盒饭, 灰, 施工, 去, 玩, 外面
  says: place=我经常路过 | loud=里面特别吵 | danger=得特别注意安全 | urban=城里到处都有 | rules=里面规矩不少 | outdoor=基本是露天的
  own: 进去要戴安全帽 | 搬砖的人在这儿 | 老远就看见塔吊 | 那儿的盒饭量特别大
农场:
  is: place big scenic common outdoor quiet
  brings: 偷菜, 奶牛, 种地, 拖拉机, 采摘, 牧草, 庄稼, 栅栏, 鸡, 去, 玩, 外面, qq
  says: place=这地方我去过 | big=占地挺大的 | scenic=风景挺不错 | common=乡下不少见 | outdoor=大半是露天的 | quiet=那儿挺清静
  own: 当年半夜上网去偷菜 | 又种又养 | 儿歌里王老先生有一个 | 能带娃去摘菜喂羊
墓地:
  is: place quiet sad scary pricey outdoor
  brings: 坟, 碑, 清明, 扫墓, 鬼, 菊花, 陵园, 安息, 风水, 骨灰, 去, 玩, 外面
  says: place=我不太想去 | quiet=那儿特别安静 | sad=去了心里难受 | scary=晚上去有点怕 | pricey=价钱可不便宜 | outdoor=基本是露天的
  own: 按平米算比房还贵 | 清明时人最多 | 去的人常带菊花 | 一排排石碑刻着名字
胡同:
  is: place capital retro traditional public outdoor
  brings: 巷子, 四合院, 南锣鼓巷, 死, 大爷, 三轮, 串, 窄, 灰墙, 弄堂, 去, 玩, 外面
  says: place=这地方我去过 | capital=去北京能看到 | retro=挺有年代感 | traditional=挺有老味道 | public=谁都可以去 | outdoor=是露天的地方
  own: 走进死的就得回头 | 上海那边叫弄堂 | 窄得错不开车 | 常有大爷拎着鸟笼
鬼屋:
  is: place scary thrill ticket fun youth indoor queue
  brings: 尖叫, npc, 黑, 吓, 游乐园, 抓紧, 贞子, 恐怖, 追, 出口, 去, 玩, 外面
  says: place=这地方我去过 | scary=胆小的不敢去 | thrill=去一趟挺刺激 | ticket=进去得买票 | fun=是去玩的地方 | youth=年轻人爱去 | indoor=是在室内的 | queue=人多了得排队
  own: 花钱找吓 | 工作人员常挨打 | 谁都不肯走最后 | 全程闭着眼拽人衣服
长城:
  is: sight ancient building stone ticket place famous china photo textbook
  brings: 好汉, 八达岭, 孟姜女, 万里, 秦始皇, 烽火台, 爬, 砖, 山海关, 防御, 旅游, 景点, 去过
  says: sight=是个热门景点 | ancient=有些年头了 | building=是人一点点修的 | stone=用了好多砖石 | ticket=去得买门票 | place=这地方值得去 | famous=没人不知道 | china=不用出国就能看 | photo=去了都要拍照 | textbook=课本里学过
  own: 没去过就不算好汉 | 被一个女人哭倒过 | 太空里其实看不见它 | 隔一段就有个烽火台
故宫:
  is: sight capital royal ancient building red ticket place famous china photo
  brings: 紫禁城, 皇帝, 红墙, 太和殿, 文物, 午门, 猫, 琉璃瓦, 明清, 角楼, 旅游, 景点, 去过
  says: sight=是个热门景点 | capital=去北京能看到 | royal=跟皇上关系很大 | ancient=有些年头了 | building=是很讲究的建筑 | red=满眼都是红墙 | ticket=去得买门票 | place=这地方值得去 | famous=没人不知道 | china=不用出国就能看 | photo=去了都要拍照
  own: 据说有九千多间房 | 住过二十多位主人 | 一下雪票就抢不到 | 里面的猫都有编制
天安门:
  is: sight capital red building crowd place famous china photo
  brings: 升旗, 广场, 城楼, 阅兵, 画像, 华表, 长安街, 国徽, 我爱, 金水桥, 旅游, 景点, 去过
  says: sight=游客都去打卡 | capital=去北京能看到 | red=主色是红的 | building=是很讲究的建筑 | crowd=那儿人特别多 | place=这地方值得去 | famous=没人不知道 | china=不用出国就能看 | photo=去了都要拍照
  own: 很多人凌晨去看升旗 | 儿歌里说我爱它 | 国徽上就有它 | 阅兵从它前面过
颐和园:
  is: sight capital royal scenic ticket place famous china photo
  brings: 慈禧, 昆明湖, 长廊, 十七孔桥, 万寿山, 园林, 石舫, 划船, 佛香阁, 清朝, 旅游, 景点, 去过
  says: sight=是个热门景点 | capital=去北京能看到 | royal=以前是皇家的 | scenic=风景特别好 | ticket=去得买门票 | place=这地方值得去 | famous=名气特别大 | china=不用出国就能看 | photo=去了都要拍照
  own: 慈禧很爱去 | 有座十七孔的桥 | 有条画满画的长廊 | 据说挪了海军的钱修
兵马俑:
  is: sight ancient ticket textbook grey crowd famous china photo
  brings: 秦始皇, 西安, 陶, 坑, 奇迹, 陪葬, 士兵, 出土, 千人千面, 临潼, 旅游, 景点, 去过
  says: sight=是个热门景点 | ancient=有些年头了 | ticket=去得买门票 | textbook=课本里学过 | grey=看着灰扑扑的 | crowd=去看的人特别多 | famous=没人不知道 | china=不用出国就能看 | photo=去了都要拍照
  own: 每张脸都不一样 | 在坑里站了两千年 | 是农民打井发现的 | 原本是彩色的
西湖:
  is: sight water scenic poetry south free crowd place famous china photo
  brings: 杭州, 断桥, 雷峰塔, 白娘子, 醋鱼, 苏堤, 龙井, 三潭印月, 游船, 西子, 旅游, 景点, 去过
  says: sight=是个热门景点 | water=那儿有一大片水 | scenic=风景特别好 | poetry=古人写过好多诗 | south=是在南方的 | free=不用买门票 | crowd=那儿人特别多 | place=这地方值得去 | famous=没人不知道 | china=不用出国就能看 | photo=去了都要拍照
  own: 有座桥说断没断 | 那儿的醋鱼名声在外 | 印在一块钱背面 | 许仙在这儿遇上爱情
泰山:
  is: sight mountain tall ticket sweat scenic poetry place famous china photo
  brings: 五岳, 日出, 山东, 十八盘, 夜爬, 挑山工, 封禅, 岳父, 不识, 台阶, 旅游, 景点, 去过
  says: sight=是个热门景点 | mountain=去了得往上爬 | tall=看着特别高 | ticket=去得买门票 | sweat=去一趟累够呛 | scenic=风景特别好 | poetry=古人给它写过诗 | place=这地方值得去 | famous=没人不知道 | china=不用出国就能看 | photo=去了都要拍照
  own: 专治各种嘴硬 | 五岳里排第一 | 老丈人也被这么叫 | 十八盘最要命
黄山:
  is: sight mountain tall ticket sweat scenic textbook place famous china photo
  brings: 迎客松, 云海, 安徽, 奇石, 光明顶, 温泉, 归来, 索道, 毛峰, 日出, 旅游, 景点, 去过
  says: sight=是个热门景点 | mountain=去了得往上爬 | tall=看着特别高 | ticket=去得买门票 | sweat=去一趟累够呛 | scenic=风景特别好 | textbook=课本里学过 | place=这地方值得去 | famous=没人不知道 | china=不用出国就能看 | photo=去了都要拍照
  own: 有棵松在迎客 | 去过就不用看五岳 | 云海和怪石是招牌 | 安徽的头号名片
珠穆朗玛峰:
  is: sight mountain tall ice danger natural cold place famous china photo
  brings: 最高, 8848, 登顶, 缺氧, 喜马拉雅, 西藏, 尼泊尔, 大本营, 雪, 向导, 旅游, 景点, 去过
  says: sight=很多人专程去看 | mountain=有人专门去爬 | tall=看着特别高 | ice=上面全是冰雪 | danger=上去有危险 | natural=不是人造的 | cold=那儿特别冷 | place=这地方我想去 | famous=没人不知道 | china=不用出国就能看 | photo=去了都要拍照
  own: 世界第一高 | 身高常被重新量 | 多数人只到大本营 | 得请夏尔巴人带路
布达拉宫:
  is: sight faith building tall ancient ticket mountain place famous china photo
  brings: 拉萨, 西藏, 朝圣, 高反, 文成公主, 红白, 五十元, 喇嘛, 转经, 松赞干布, 旅游, 景点, 去过
  says: sight=是个热门景点 | faith=信的人心里很神圣 | building=是很讲究的建筑 | tall=得仰着头看 | ancient=有些年头了 | ticket=去得买门票 | mountain=是修在山上的 | place=这地方值得去 | famous=名气特别大 | china=不用出国就能看 | photo=去了都要拍照
  own: 印在五十块背面 | 去看它可能缺氧 | 刷墙的涂料掺牛奶 | 传说为文成公主而建
东方明珠:
  is: sight tall building urban modern ticket place famous china photo
  brings: 上海, 电视塔, 陆家嘴, 球, 外滩, 黄浦江, 地标, 玻璃栈道, 旋转餐厅, 夜景, 旅游, 景点, 去过
  says: sight=是个热门景点 | tall=得仰着头看 | building=是个地标建筑 | urban=就在大城市里 | modern=古代可没有 | ticket=上去得买票 | place=值得去一趟 | famous=名气特别大 | china=不用出国就能看 | photo=去了都要拍照
  own: 像一串糖葫芦 | 和外滩隔江相望 | 上面有个旋转餐厅 | 本职其实是电视塔
少林寺:
  is: sight faith ancient building mountain ticket tv place famous china photo
  brings: 武功, 和尚, 嵩山, 河南, 十八铜人, 李连杰, 方丈, 扫地僧, 棍, 易筋经, 旅游, 景点, 去过
  says: sight=是个热门景点 | faith=信的人常去 | ancient=有些年头了 | building=里面好多老房子 | mountain=是修在山里的 | ticket=去得买门票 | tv=电视剧里常出现 | place=这地方值得去 | famous=没人不知道 | china=不用出国就能看 | photo=去了都要拍照
  own: 天下武功出这里 | 扫地的都是高手 | 李连杰靠它成名 | 传说有十八铜人
迪士尼:
  is: sight kids ticket queue pricey fairytale foreign place famous photo
  brings: 米老鼠, 公主, 城堡, 烟花, 上海, 玲娜贝儿, 花车, 乐园, 在逃, 发箍, 旅游, 景点, 地标
  says: sight=是个热门景点 | kids=小朋友特别爱去 | ticket=去得买门票 | queue=去了常要排队 | pricey=去一次不便宜 | fairytale=像走进童话里 | foreign=是国外传来的 | place=这地方值得去 | famous=没人不知道 | photo=去了都要拍照
  own: 靠一只老鼠起家 | 晚上有烟花秀 | 法务部特别厉害 | 人人头上戴个发箍
金字塔:
  is: sight abroad ancient stone building huge place famous photo
  brings: 埃及, 法老, 木乃伊, 狮身人面, 三角, 沙漠, 陵墓, 外星人, 胡夫, 顶端, 旅游, 景点, 地标
  says: sight=是个热门景点 | abroad=得出国才能看 | ancient=有些年头了 | stone=用了好多石头 | building=是人一点点修的 | huge=人在跟前特别小 | place=这地方我想去 | famous=没人不知道 | photo=去了都要拍照
  own: 有人怀疑是外星人盖的 | 侧面看是三角形 | 其实是座大坟 | 旁边趴着狮身人面
埃菲尔铁塔:
  is: sight europe abroad tall metal building place famous photo
  brings: 巴黎, 法国, 浪漫, 钢架, 塞纳河, 世博会, 亮灯, 模型, 钥匙扣, 镂空, 旅游, 景点, 地标
  says: sight=是个热门景点 | europe=在欧洲那边 | abroad=得出国才能看 | tall=得仰着头看 | metal=整个是金属的 | building=是个地标建筑 | place=这地方我想去 | famous=没人不知道 | photo=去了都要拍照
  own: 浪漫之都的标志 | 刚建时被嫌丑 | 晚上整点会闪灯 | 是为世博会建的
富士山:
  is: sight abroad japan mountain tall natural scenic place famous photo
  brings: 日本, 樱花, 火山, 雪顶, 陈奕迅, 苹果, 东京, 私有, 锥, 河口湖, 旅游, 景点, 地标
  says: sight=是个热门景点 | abroad=得出国才能看 | japan=去日本能看到 | mountain=有人专门去爬 | tall=看着特别高 | natural=不是人造的 | scenic=风景特别好 | place=这地方我想去 | famous=名气特别大 | photo=去了都要拍照
  own: 头顶常年一圈白 | 陈奕迅唱过 | 说不准哪天会喷发 | 常和樱花同框
自由女神像:
  is: sight abroad tall green famous photo
  brings: 纽约, 美国, 火炬, 雕像, 王冠, 灾难片, 铜, 岛, 举手, 旅游, 景点, 地标, 法国送
  says: sight=是个热门景点 | abroad=得出国才能看 | tall=得仰着头看 | green=颜色有点发绿 | famous=没人不知道 | photo=去了都要拍照
  own: 一只手举了一百多年 | 灾难片里总遭殃 | 是法国送的礼物 | 头上的冠有七根刺
北京:
  is: city north ancient place china famous trip crowd photo
  brings: 首都, 故宫, 烤鸭, 胡同, 长城, 北漂, 五环, 豆汁, 天安门, 儿化音, 城市, 旅游, 去
  says: city=是座大城市 | north=冬天有集中供暖 | ancient=历史特别久 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多 | photo=能拍照的地方多
  own: 按几环来算远近 | 很多人在那儿漂着 | 豆汁儿劝退外地人 | 办过两回奥运会
上海:
  is: city south sea place china famous trip crowd photo
  brings: 魔都, 外滩, 东方明珠, 沪, 陆家嘴, 弄堂, 生煎, 咖啡, 迪士尼, 阿拉, 城市, 旅游, 去
  says: city=是座大城市 | south=算是在南方 | sea=东边就是大洋 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多 | photo=能拍照的地方多
  own: 外号魔都 | 咖啡馆特别多 | 本地人说阿拉和侬 | 许文强在那儿混过
广州:
  is: city south dine place china famous trip crowd photo
  brings: 早茶, 小蛮腰, 粤语, 羊城, 靓仔, 肠粉, 珠江, 煲汤, 回南天, 花城, 城市, 旅游, 去
  says: city=是座大城市 | south=是在南方的 | dine=好吃的特别多 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多 | photo=能拍照的地方多
  own: 谁去了都是靓仔 | 地标有个细腰 | 早茶能喝到下午 | 外号叫羊城
深圳:
  is: city south sea place china famous trip crowd hightech
  brings: 特区, 腾讯, 华强北, 搞钱, 渔村, 打工, 鹏城, 速度, 香港, 科技, 城市, 旅游, 去
  says: city=是座大城市 | south=是在南方的 | sea=那儿靠着海 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去玩过 | crowd=那儿人特别多 | hightech=科技公司特别多
  own: 几十年前还是渔村 | 大家都忙着搞钱 | 一到过年就成空城 | 华强北就在那儿
成都:
  is: city south dine ancient place china famous trip crowd
  brings: 熊猫, 火锅, 赵雷, 宽窄巷子, 安逸, 麻将, 四川, 春熙路, 茶馆, 巴适, 城市, 旅游, 去
  says: city=是座大城市 | south=算是在南方 | dine=好吃的特别多 | ancient=历史特别久 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多
  own: 有首民谣让它更火 | 日子过得巴适 | 去了先看大熊猫 | 飞机上能听见麻将声
重庆:
  is: city south dine mountain photo place china famous trip crowd
  brings: 火锅, 山城, 洪崖洞, 轻轨穿楼, 小面, 8d, 导航, 雾都, 解放碑, 爬坡, 城市, 旅游, 去
  says: city=是座大城市 | south=算是在南方 | dine=好吃的特别多 | mountain=那儿山特别多 | photo=能拍照的地方多 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多
  own: 导航在那儿会失灵 | 列车从楼里穿过 | 一楼出去可能是楼顶 | 洪崖洞晚上最好看
西安:
  is: city north ancient dine place china famous trip crowd
  brings: 兵马俑, 长安, 肉夹馍, 城墙, 大雁塔, 十三朝, 不夜城, 泡馍, 陕西, 唐, 城市, 旅游, 去
  says: city=是座大城市 | north=是在北方的 | ancient=历史特别久 | dine=好吃的特别多 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多
  own: 修地铁总挖到古墓 | 十三朝都看中它 | 能在城墙上骑车 | 吃饭得自己掰馍
杭州:
  is: city south scenic poetry ancient place china famous trip crowd
  brings: 西湖, 阿里, 龙井, 天堂, 电商, 灵隐寺, 美食荒漠, 浙江, 钱塘江, 亚运, 城市, 旅游, 去
  says: city=是座大城市 | south=是在南方的 | scenic=风景特别好 | poetry=古人写过好多诗 | ancient=历史特别久 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多
  own: 号称人间天堂 | 电商特别发达 | 总被说是美食荒漠 | 龙井茶的老家
南京:
  is: city south ancient place china famous trip crowd
  brings: 金陵, 鸭子, 秦淮河, 夫子庙, 中山陵, 梧桐, 六朝, 长江大桥, 江苏, 玄武湖, 城市, 旅游, 去
  says: city=是座大城市 | south=算在长江流域 | ancient=历史特别久 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多
  own: 没有鸭子能活着离开 | 旧名金陵 | 满城都是梧桐树 | 秦淮河从城里过
武汉:
  is: city south place china famous trip crowd
  brings: 热干面, 黄鹤楼, 樱花, 过早, 长江, 湖北, 江城, 鸭脖, 三镇, 火炉, 城市, 旅游, 去
  says: city=是座大城市 | south=算是在南方 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多
  own: 把吃早饭叫过早 | 由三个镇组成 | 公交车开得像飞 | 黄鹤楼就在那儿
长沙:
  is: city south dine place china famous trip crowd
  brings: 臭豆腐, 茶颜悦色, 橘子洲, 湖南, 芒果台, 小龙虾, 岳麓山, 辣, 洗脚, 文和友, 城市, 旅游, 去
  says: city=是座大城市 | south=是在南方的 | dine=好吃的特别多 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多
  own: 凌晨街上还堵人 | 芒果台在那儿 | 几步就一家茶颜悦色 | 橘子洲就在那儿
哈尔滨:
  is: city north ice winter photo place china famous trip crowd
  brings: 冰雪大世界, 红肠, 中央大街, 小土豆, 索菲亚, 冰雕, 东北, 松花江, 冻梨, 锅包肉, 城市, 旅游, 去
  says: city=是座大城市 | north=是在北方的 | ice=那儿冰雪多 | winter=冬天去最合适 | photo=能拍照的地方多 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游 | crowd=旺季人特别多
  own: 把游客叫小土豆 | 冬天用冰盖楼 | 特产是红肠和大列巴 | 街上好多俄式老楼
三亚:
  is: city south sea tropical scenic place china famous trip crowd
  brings: 海南, 沙滩, 天涯海角, 椰子, 度假, 免税, 海鲜, 潜水, 过冬, 东北人, 城市, 旅游, 去
  says: city=是一座城市 | south=是在南方的 | sea=那儿靠着海 | tropical=一年到头都热 | scenic=风景特别好 | place=这地方我去过 | china=不用出国就能去 | famous=名气特别大 | trip=很多人去旅游 | crowd=旺季人特别多
  own: 东北人爱去过冬 | 天涯海角在那儿 | 去了顺便逛免税店 | 满街都是椰子树
青岛:
  is: city north sea scenic place china famous trip
  brings: 啤酒, 山东, 栈桥, 蛤蜊, 崂山, 红瓦, 袋装, 德式, 海鸥, 城市, 旅游, 去, 大虾
  says: city=是座大城市 | north=是在北方的 | sea=那儿靠着海 | scenic=风景特别好 | place=这地方我去过 | china=不用出国就能去 | famous=名气挺大的 | trip=很多人去旅游
  own: 啤酒用塑料袋装 | 红瓦绿树碧海蓝天 | 大虾论只卖出过名 | 去栈桥能喂海鸥
香港:
  is: city south sea shopping place china famous trip crowd photo
  brings: 粤语, 维多利亚, 茶餐厅, tvb, 回归, 港币, 铜锣湾, 通行证, 紫荆, 警匪片, 城市, 旅游, 去
  says: city=是座大城市 | south=是在南方的 | sea=那儿靠着海 | shopping=很多人去买东西 | place=这地方我去过 | famous=没人不知道 | trip=很多人去旅游 | crowd=那儿人特别多 | photo=能拍照的地方多
  own: 九七年回的家 | 警匪片拍得好 | 出过四大天王 | 叮叮车还在街上跑
澳门:
  is: city south sea place china famous trip
  brings: 赌场, 蛋挞, 大三巴, 葡萄牙, 回归, 威尼斯人, 七子之歌, 荷官, 珠海, 莲花, 城市, 旅游, 去
  says: city=是一座城市 | south=是在南方的 | sea=那儿靠着海 | place=这地方我去过 | famous=名气特别大 | trip=很多人去旅游
  own: 去了别上牌桌 | 蛋挞很有名 | 地标只剩一面墙 | 路牌上有葡萄牙文
西藏:
  is: place mountain faith huge photo china trip scenic famous
  brings: 拉萨, 高反, 布达拉宫, 牦牛, 哈达, 青稞, 朝圣, 318, 酥油茶, 高原, 旅游, 省, 远
  says: place=这地方我想去 | mountain=那儿山特别多 | faith=当地人很虔诚 | huge=地方特别大 | photo=随手拍都好看 | china=不用出国就能去 | trip=很多人去旅游 | scenic=风景特别好 | famous=没人不知道
  own: 据说能净化心灵 | 去了先适应缺氧 | 有人沿三一八骑过去 | 客人来了献哈达
新疆:
  is: place huge china trip scenic famous
  brings: 羊肉串, 葡萄干, 哈密瓜, 馕, 大盘鸡, 天山, 棉花, 乌鲁木齐, 包邮, 伊犁, 旅游, 省, 远
  says: place=这地方我想去 | huge=地方特别大 | china=不用出国就能去 | trip=很多人去旅游 | scenic=风景特别好 | famous=没人不知道
  own: 晚上十点天还亮 | 网购常不包邮 | 那儿的瓜果特别甜 | 馕比脸还大
云南:
  is: place south mountain photo china trip scenic famous
  brings: 大理, 丽江, 菌子, 米线, 昆明, 泼水节, 洱海, 鲜花饼, 大象, 四季如春, 旅游, 省, 远
  says: place=这地方我去过 | south=在咱们地图下边 | mountain=那儿山特别多 | photo=随手拍都好看 | china=不用出国就能去 | trip=很多人去旅游 | scenic=风景特别好 | famous=没人不知道
  own: 吃菌子会看见小人 | 去有风的地方 | 鲜花能做成饼 | 总被问是不是骑大象
内蒙古:
  is: place north huge china trip scenic famous
  brings: 草原, 骑马, 蒙古包, 烤全羊, 奶茶, 呼伦贝尔, 摔跤, 牛肉干, 射箭, 马头琴, 旅游, 省, 远
  says: place=这地方我想去 | north=是在北方的 | huge=地方特别大 | china=不用出国就能去 | trip=很多人去旅游 | scenic=风景特别好 | famous=没人不知道
  own: 总被问是不是骑马上学 | 从东到西特别长 | 奶茶是咸的 | 那达慕上比摔跤
日本:
  is: country asia sea place abroad famous trip
  brings: 樱花, 寿司, 动漫, 东京, 富士山, 和服, 鞠躬, 地震, 温泉, 岛, 国, 出国, 旅游
  says: country=是一个国家 | asia=离咱们不算远 | sea=周围都是海 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=很多人去旅游
  own: 动漫特别发达 | 见面爱鞠躬 | 三天两头地震 | 胖子能当相扑明星
韩国:
  is: country asia place abroad famous trip
  brings: 泡菜, 首尔, 欧巴, 女团, 韩剧, 炸鸡, 思密达, 三星, 济州岛, 国, 出国, 旅游, 整容
  says: country=有自己的总统 | asia=离咱们不算远 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=很多人去旅游
  own: 盛产男团女团 | 顿顿有泡菜 | 大冬天也喝冰美式 | 电视剧里全是财阀
泰国:
  is: country asia tropical faith place abroad famous trip
  brings: 曼谷, 大象, 萨瓦迪卡, 冬阴功, 普吉岛, 榴莲, 清迈, 按摩, 囧, 国, 出国, 旅游, 人妖
  says: country=有自己的货币和旗 | asia=离咱们不算远 | tropical=一年到头都热 | faith=当地人很虔诚 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=很多人去旅游
  own: 见面双手合十 | 广告拍得特别好 | 冬阴功汤是招牌 | 徐峥王宝强在那儿囧过
印度:
  is: country asia faith crowd ancient place abroad famous trip
  brings: 咖喱, 恒河, 飞饼, 宝莱坞, 牛, 泰姬陵, 手抓, 开挂, 瑜伽, 火车, 国, 出国, 旅游
  says: country=是一个国家 | asia=也在亚洲这边 | faith=当地人很虔诚 | crowd=那儿人特别多 | ancient=历史特别久 | place=这地方我没去过 | abroad=去得带护照 | famous=没人不知道 | trip=有人专门去旅游
  own: 电影说着就跳起舞 | 牛在街上横着走 | 啥都能做成咖喱 | 阅兵爱在摩托上叠人
美国:
  is: country huge place abroad famous trip
  brings: 纽约, 好莱坞, 白宫, 美元, 总统, 汉堡, nba, 星条旗, 硅谷, 自由女神, 国, 出国, 旅游
  says: country=有自己的总统 | huge=地方特别大 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=很多人去旅游
  own: 旗上星星最多 | 大片里总在拯救世界 | 外号山姆大叔 | 吃饭必须给小费
英国:
  is: country europe royal place abroad famous trip
  brings: 伦敦, 女王, 下午茶, 大本钟, 绅士, 炸鱼薯条, 福尔摩斯, 剑桥, 英镑, 脱欧, 国, 出国, 旅游
  says: country=有自己的货币和旗 | europe=在欧洲那边 | royal=那儿还有王室 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=很多人去旅游
  own: 见面先聊天气 | 菜常被吐槽 | 街上跑红色双层巴士 | 以前号称日不落
法国:
  is: country europe place abroad famous trip
  brings: 巴黎, 浪漫, 铁塔, 红酒, 法棍, 卢浮宫, 香水, 罢工, 鹅肝, 拿破仑, 国, 出国, 旅游
  says: country=有自己的总统 | europe=在欧洲那边 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=很多人去旅游
  own: 面包硬得能防身 | 以浪漫和罢工出名 | 蜗牛在那儿是名菜 | 出过一个拿破仑
意大利:
  is: country europe ancient place abroad famous trip
  brings: 罗马, 披萨, 威尼斯, 面, 靴子, 斜塔, 米兰, 黑手党, 手势, 法拉利, 国, 出国, 旅游
  says: country=是一个国家 | europe=在欧洲那边 | ancient=历史特别久 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=很多人去旅游
  own: 地图像只靴子 | 说话离不开手势 | 有座塔一直歪着 | 有座城出门靠划船
俄罗斯:
  is: country huge ice place abroad famous trip
  brings: 莫斯科, 伏特加, 套娃, 战斗民族, 熊, 红场, 方块, 西伯利亚, 芭蕾, 大列巴, 国, 出国, 旅游
  says: country=是一个国家 | huge=地方特别大 | ice=那儿冰雪多 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=不少人去旅游
  own: 号称战斗民族 | 面积世界第一 | 特产是套娃 | 有种方块游戏带它的名
澳大利亚:
  is: country huge sea scenic photo place abroad famous trip
  brings: 袋鼠, 考拉, 悉尼, 歌剧院, 大堡礁, 南半球, 羊毛, 墨尔本, 土澳, 蜘蛛, 国, 出国, 旅游
  says: country=是一个国家 | huge=地方特别广 | sea=周围都是海 | scenic=风景特别好 | photo=随手拍都好看 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=很多人去旅游
  own: 圣诞节是夏天 | 袋鼠比人多 | 歌剧院长得像贝壳 | 首都总被人猜错
埃及:
  is: country ancient textbook place abroad famous trip
  brings: 金字塔, 法老, 尼罗河, 木乃伊, 艳后, 沙漠, 开罗, 狮身人面, 非洲, 象形文字, 国, 出国, 旅游
  says: country=是一个国家 | ancient=历史特别久 | textbook=课本里学过 | place=这地方我想去 | abroad=去得带护照 | famous=没人不知道 | trip=很多人去旅游
  own: 有位艳后很出名 | 靠一条大河养活 | 以前归法老管 | 那儿的古人把猫当神
南极:
  is: place ice cold huge natural rare
  brings: 企鹅, 科考, 冰川, 极昼, 最冷, 长城站, 大陆, 破冰船, 臭氧, 人, 远, 地方, 世界
  says: place=这地方我想去 | ice=到处都是冰雪 | cold=那儿特别冷 | huge=地方特别大 | natural=基本没被人动过 | rare=去过的人很少
  own: 企鹅的老家 | 往哪走都是北 | 咱们在那儿有长城站 | 那儿其实没有熊
奶茶店:
  is: shop youth queue nearby street place indoor
  brings: 蜜雪冰城, 点单, 取餐号, 三分糖, 加盟, 摇, 喜茶, 小料, 第二杯, 封口, 去, 店, 买
  says: shop=去了总得花点钱 | youth=年轻人爱去 | queue=火的得排队 | nearby=我家附近就有 | street=街边就能看到 | place=这地方我常去 | indoor=是在室内的
  own: 一条街能开五六家 | 会问你几分甜 | 员工整天在捶柠檬 | 有家总放你爱我我爱你
面包店:
  is: shop fragrant nearby dine street shopping place indoor
  brings: 烘焙, 托盘, 夹子, 蛋糕, 吐司, 现烤, 橱窗, 打折, 好利来, 奶油, 去, 店, 买
  says: shop=去了总得花点钱 | fragrant=一进门就很香 | nearby=我家附近就有 | dine=饿了可以去 | street=街边就能看到 | shopping=买东西会去那儿 | place=这地方我常去 | indoor=是在室内的
  own: 进门先拿托盘和夹子 | 晚上会打折 | 生日蛋糕也能在这儿订 | 刚出炉那会儿人最多
小卖部:
  is: shop childhood cheap shopping school retro place indoor
  brings: 辣条, 五毛, 零食, 课间, 冰棍, 赊账, 汽水, 校门口, 玻璃柜, 抽奖, 去, 店, 买
  says: shop=去了总得花点钱 | childhood=童年时天天去 | cheap=东西都不贵 | shopping=买东西会去那儿 | school=学校附近总有 | retro=挺有年代感 | place=这地方我常去 | indoor=就在一间屋里
  own: 课间挤满了人 | 五毛钱就能消费 | 曾经梦想家里开一个 | 老板据说是校长亲戚
宠物店:
  is: shop street service member place indoor
  brings: 猫, 狗, 洗澡, 寄养, 笼子, 粮, 美容, 橱窗, 剪毛, 疫苗, 去, 店, 买
  says: shop=是做生意的地方 | street=街边就能看到 | service=进去有人招呼你 | member=总劝你办卡 | place=这地方我去过 | indoor=是在室内的
  own: 洗个澡比人还贵 | 隔着玻璃走不动道 | 过年寄养得提前约 | 一进门就一片叫声
肯德基:
  is: shop dine foreign kids famous seats place indoor red
  brings: 炸鸡, 疯狂星期四, 上校, 全家桶, 蛋挞, v我50, 汉堡, kfc, 原味鸡, 快餐, 去, 店, 买
  says: shop=去了总得花点钱 | dine=饿了可以去 | foreign=是国外传来的 | kids=小朋友特别爱去 | famous=没人不知道 | seats=进去先找座位 | place=这地方我常去 | indoor=是在室内的 | red=招牌带红色
  own: 每周四都很疯狂 | 招牌是位白胡子老头 | 总有人让我转他五十 | 蛋挞比主业还出名
麦当劳:
  is: shop dine foreign kids famous seats place indoor yellow
  brings: 金拱门, 巨无霸, 薯条, 小丑, 甜筒, 麦乐鸡, 穷鬼套餐, 汉堡, m, 快餐, 去, 店, 买
  says: shop=去了总得花点钱 | dine=饿了可以去 | foreign=是国外传来的 | kids=小朋友特别爱去 | famous=没人不知道 | seats=进去先找座位 | place=这地方我常去 | indoor=是在室内的 | yellow=招牌带黄色
  own: 改过一个很土的名 | 标志是两道黄拱 | 以前门口坐个小丑 | 穷鬼套餐很出名
海底捞:
  is: shop dine service queue party famous place indoor
  brings: 火锅, 生日歌, 美甲, 甩面, 等位, 服务, 番茄锅, 围裙, 大学生, 玩偶, 去, 店, 买
  says: shop=去了总得花点钱 | dine=饿了可以去 | service=招呼得特别周到 | queue=去了常要排队 | party=聚会常去那儿 | famous=名气特别大 | place=这地方我去过 | indoor=是在室内的
  own: 社恐别在那儿过生日 | 等位能做美甲 | 一个人去给你摆个娃娃 | 扯面的能甩出花来
照相馆:
  is: shop camera retro service street paid place indoor
  brings: 证件照, 全家福, 背景布, 一寸, 修图, 洗, 闪光灯, 海马体, 笑一笑, 影楼, 去, 店, 买
  says: shop=是做生意的地方 | camera=进去得对着镜头 | retro=挺有年代感 | service=进去有人招呼你 | street=街边就能看到 | paid=去一次得花点钱 | place=这地方我去过 | indoor=是在室内的
  own: 背景不是红就是蓝 | 让你头往左偏一点 | 橱窗里摆着全家福 | 以前得过几天去取
体育馆:
  is: place building seats crowd public indoor
  brings: 比赛, 看台, 演唱会, 球场, 鸟巢, 观众, 记分牌, 木地板, 门票, 场, 去, 地方, 人
  says: place=这地方我去过 | building=房子建得特别大 | seats=里面好多座位 | crowd=有活动时人很多 | public=大家都能用 | indoor=是在室内的
  own: 不比赛时开演唱会 | 座位一圈圈往上 | 鞋底蹭得地板吱吱响 | 顶上吊着大记分屏
养老院:
  is: place elders live service paid building
  brings: 老人, 护工, 轮椅, 探望, 床位, 晚年, 下棋, 敬老, 志愿者, 子女, 去, 地方, 人
  says: place=这地方我去过 | elders=里面都是长辈 | live=可以长住在那儿 | service=有人专门照顾 | paid=每个月都得交钱 | building=一般有几栋楼
  own: 住户平均年龄最高 | 最盼有人来探望 | 走廊两边全是扶手 | 学生常去做志愿者
实验室:
  is: place indoor hightech serious college learn rules
  brings: 试管, 白大褂, 显微镜, 仪器, 数据, 导师, 小白鼠, 试剂, 爆炸, 科研, 去, 地方, 人
  says: place=这地方我去过 | indoor=是在屋里头 | hightech=里面设备挺先进 | serious=不是闹着玩的地方 | college=大学里都有 | learn=能学到东西 | rules=里面规矩不少
  own: 里面的东西别乱尝 | 小白鼠的伤心地 | 进去先穿白大褂 | 研究生在这儿刷试管
天台:
  is: place outdoor tall free danger urban
  brings: 楼顶, 吹风, 无间道, 晒被子, 看星星, 栏杆, 球迷, 水箱, 表白, 夜景, 去, 地方, 人
  says: place=这地方我去过 | outdoor=是在户外的 | tall=离地特别高 | free=去不用花钱 | danger=得特别注意安全 | urban=城里比较多
  own: 卧底爱在这儿见面 | 整栋楼最高处 | 阿姨爱上去晒被子 | 输了球都说上面风大
天津:
  is: city north sea place china famous trip
  brings: 相声, 煎饼果子, 狗不理, 麻花, 之眼, 海河, 姐姐, 跳水大爷, 五大道, 哏, 城市, 旅游, 去
  says: city=是座大城市 | north=是在北方的 | sea=那儿靠着海 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游
  own: 人人说话像相声 | 煎饼果子不许加肠 | 见了女的都叫姐姐 | 大爷跳水成了一景
苏州:
  is: south scenic ancient poetry place china famous trip
  brings: 园林, 评弹, 拙政园, 寒山寺, 刺绣, 姑苏, 小桥流水, 甜, 阳澄湖, 平江路, 城市, 旅游, 去
  says: south=是在南方的 | scenic=风景特别好 | ancient=历史特别久 | poetry=古人写过好多诗 | place=这地方我去过 | china=不用出国就能去 | famous=没人不知道 | trip=很多人去旅游
  own: 园林最有名 | 城外有座寒山寺 | 有栋楼像条秋裤 | 去了要听一段评弹
桂林:
  is: city south scenic textbook water place china famous trip
  brings: 山水, 甲天下, 漓江, 米粉, 阳朔, 象鼻山, 竹筏, 二十元, 广西, 刘三姐, 城市, 旅游, 去
  says: city=是一座城市 | south=是在南方的 | scenic=风景特别好 | textbook=课本里学过 | water=那儿的水很好看 | place=这地方我去过 | china=不用出国就能去 | famous=名气特别大 | trip=很多人去旅游
  own: 印在二十块背面 | 号称甲天下 | 有座山像大象喝水 | 米粉店开遍全国
衣帽间:
  is: place indoor
  brings: 挂衣服, 豪宅, 收纳, 试穿
  says: place=是家里的一块地方 | indoor=是在室内的
  own: 好多女生梦想有一个 | 包和鞋能摆满一面墙
卧室:
  is: place indoor sleep comfy
  brings: 睡觉, 床, 私密, 关门
  says: place=是家里的一块地方 | indoor=是在屋里头 | sleep=困了就去那儿 | comfy=待着特别舒服
  own: 还分主的和次的 | 爸妈进来总不敲门
客厅:
  is: place indoor family
  brings: 沙发, 电视, 待客, 宽敞
  says: place=是家里的一块地方 | indoor=是在室内的 | family=一家人常待在那儿
  own: 沙发电视都在这儿 | 亲戚来了先坐这儿
喷泉:
  is: public free outdoor water park
  brings: 水柱, 音乐, 许愿, 硬币
  says: public=谁都可以去看 | free=一般不用花钱 | outdoor=多半是露天的 | water=少了水可不行 | park=公园里常见
  own: 有的会跟着音乐跳 | 总有人往里扔硬币
仓库:
  is: place indoor building
  brings: 存货, 货架, 堆, 搬运
  says: place=这地方我去过 | indoor=是在室内的 | building=是挺大的房子
  own: 叉车在里面跑来跑去 | 月底得进去盘点
学校:
  is: place learn building crowd
  brings: 上课, 老师, 铃声, 放学
  says: place=这地方我待过 | learn=是念书的地方 | building=有好几栋楼 | crowd=里面人特别多
  own: 都传说以前是坟地 | 我一毕业它就装修
剧院:
  is: place indoor
  brings: 舞台, 幕布, 演出, 包厢
  says: place=这地方我去过 | indoor=是在室内的
  own: 迟到得等幕间才能进 | 最后演员出来鞠躬
餐厅:
  is: shop dine seats place indoor
  brings: 点菜, 菜单, 服务员, 结账
  says: shop=去了总得花点钱 | dine=饿了可以去 | seats=进去先找座位 | place=这地方我常去 | indoor=是在室内的
  own: 米其林给它评星 | 现在都让扫码点单
皇宫:
  is: place building
  brings: 皇帝, 红墙, 妃子, 金碧辉煌
  says: place=这地方我想去看看 | building=房子特别气派
  own: 一进去就深似海 | 里面住着三千佳丽
