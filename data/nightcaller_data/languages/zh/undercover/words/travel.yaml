公交车:
  is: vehicle public cheap road seats urban crowd wheels modern
  brings: 站, 投币, 让座, 刷卡, 几路, 末班, 扶手, 司机, 挤, 报站, 车, 坐, 开
  says: vehicle=是拉人的 | public=谁都能坐 | cheap=花不了几个钱 | road=在马路上跑 | seats=里面不少座位 | urban=城里到处都是 | crowd=高峰期特别挤 | wheels=靠轮子跑 | modern=古代没这东西
  own: 等的那趟总不来 | 前门上后门下 | 一刷就报老年卡 | 要么不来要么来三辆
地铁:
  is: vehicle public underground rails crowd urban electric wheels modern
  brings: 换乘, 早高峰, 安检, 几号线, 闸机, 挤, 站, 扫码, 末班, 屏蔽门, 车, 坐, 开
  says: vehicle=是拉人的 | public=谁都能坐 | underground=多半在脚底下 | rails=沿着轨道走 | crowd=高峰期特别挤 | urban=大城市才有 | electric=是用电的 | wheels=底下有轮子 | modern=古代没这东西
  own: 从来不堵但很挤 | 按颜色分线路 | 换乘能走一公里 | 出错口就到了马路对面
出租车:
  is: vehicle road paid urban service street handy wheels modern
  brings: 打表, 师傅, 起步价, 招手, 空车, 绕路, 的士, 发票, 顶灯, 拒载, 车, 坐, 开
  says: vehicle=是拉人的 | road=在马路上跑 | paid=坐一趟得花钱 | urban=城里到处都是 | service=算服务行业 | street=街上常能见到 | handy=挺方便的 | wheels=靠轮子跑 | modern=古代没这东西
  own: 招招手就停 | 师傅特别能聊 | 盯着表跳心也跟着跳 | 头上顶着个灯
网约车:
  is: vehicle road paid phone recent urban wheels modern
  brings: 滴滴, 尾号, 接单, 好评, 定位, 拼车, 取消, 专车, 加价, 平台, 车, 坐, 开
  says: vehicle=是拉人的 | road=在马路上跑 | paid=坐一趟得花钱 | phone=离不开手机 | recent=这些年才有的 | urban=城里特别多 | wheels=靠轮子跑 | modern=古人想都不敢想
  own: 上去先报尾号 | 能在地图上看它过来 | 下雨天前面排一百位 | 临走求个五星好评
高铁:
  is: vehicle rails fast ticket trip seats electric wheels modern
  brings: 复兴号, 二等座, 12306, 盒饭, 和谐号, 准点, 硬币, 小桌板, 动车, 车, 坐, 开, 350
  says: vehicle=是拉人的 | rails=沿着轨道走 | fast=速度特别快 | ticket=得买票 | trip=出远门常坐 | seats=里面好多座位 | electric=是用电的 | wheels=底下有轮子 | modern=古代没这东西
  own: 窗台上能立硬币 | 分一等二等 | 脑袋像颗子弹 | 座位号里没有E
火车:
  is: vehicle rails ticket trip seats long loud wheels modern
  brings: 绿皮, 卧铺, 硬座, 泡面, 况且, 春运, 瓜子, 汽笛, 车厢, 铁轨, 车, 坐, 开
  says: vehicle=是拉人的 | rails=沿着轨道走 | ticket=得买票 | trip=出远门常坐 | seats=里面好多座位 | long=特别长 | loud=动静挺大 | wheels=底下有轮子 | modern=古代没这东西
  own: 有人推着小摊喊收脚 | 可以买上中下铺 | 一到饭点全是泡面味 | 老式的是绿皮的
大巴:
  is: vehicle road seats trip ticket big wheels modern
  brings: 长途, 旅游团, 客运, 晕车, 服务区, 春游, 行李舱, 高速, 导游, 包车, 车, 坐, 开
  says: vehicle=是拉人的 | road=在马路上跑 | seats=里面好多座位 | trip=出远门会坐 | ticket=一般得买票 | big=个头不小 | wheels=靠轮子跑 | modern=古代没这东西
  own: 旅行团的标配 | 行李塞在肚子底下 | 到服务区停二十分钟 | 坐最后一排最颠
校车:
  is: vehicle road school yellow seats kids morning wheels modern
  brings: 接送, 学生, 幼儿园, 让行, 神奇, 放学, 站点, 老师, 安全, 车, 坐, 开, 大鼻子
  says: vehicle=是拉人的 | road=在马路上跑 | school=跟上学有关 | yellow=多半是黄的 | seats=里面不少座位 | kids=小孩很熟 | morning=一大早就出动 | wheels=靠轮子跑 | modern=古代没这东西
  own: 乘客都背着书包 | 别人见了得让着 | 一到寒暑假就歇着 | 有老师跟着数人头
自行车:
  is: vehicle ridden cheap street wheels modern
  brings: 蹬, 链条, 铃铛, 后座, 打气, 凤凰, 脚踏, 掉链子, 山地, 车, 坐, 开, 二八
  says: vehicle=能用来代步 | ridden=是骑着走的 | cheap=普通的不算贵 | street=街上常能见到 | wheels=靠轮子走 | modern=古代没这东西
  own: 学会了就忘不掉 | 关键时刻掉链子 | 老式的叫二八大杠 | 学的时候爸爸偷偷松手
共享单车:
  is: vehicle ridden cheap recent street public wheels modern
  brings: 扫码, 哈啰, 美团, 押金, 锁, 青桔, 乱停, 月卡, 最后一公里, 车, 坐, 开, 小黄
  says: vehicle=能用来代步 | ridden=是骑着走的 | cheap=一次花不了几块 | recent=这些年才有的 | street=街边到处都是 | public=谁都能用 | wheels=靠轮子走 | modern=古人可没见过
  own: 扫一下就能走 | 押金至今没退 | 着急时碰上的总是坏的 | 停错地方要扣钱
电动车:
  is: vehicle ridden charge street handy common road wheels modern
  brings: 电瓶, 雅迪, 头盔, 小电驴, 外卖, 挡风被, 偷, 爱玛, 接孩子, 充电, 车, 坐, 开
  says: vehicle=能用来代步 | ridden=是骑着走的 | charge=隔两天就得充 | street=街上到处都是 | handy=特别方便 | common=太常见了 | road=在马路上跑 | wheels=靠轮子跑 | modern=古代没这东西
  own: 冬天会盖条被子 | 外号小毛驴 | 外卖小哥的坐骑 | 不许推上楼
摩托车:
  is: vehicle ridden fuel loud fast cool road wheels modern
  brings: 头盔, 哈雷, 机车, 轰, 飙, 压弯, 油门, 排气, 鬼火, 骑士, 车, 坐, 开
  says: vehicle=能用来代步 | ridden=是骑着走的 | fuel=得加油 | loud=动静特别大 | fast=跑起来很快 | cool=看着挺帅 | road=在马路上跑 | wheels=靠轮子跑 | modern=古代没这东西
  own: 说是肉包铁 | 一拧就轰轰响 | 好多城市不让上路 | 高手过弯贴着地
三轮车:
  is: vehicle ridden slow cargo elders rural wheels modern
  brings: 蹬, 收废品, 蹦子, 摆摊, 爷爷, 车斗, 拉货, 快递, 人力, 翻, 车, 坐, 开
  says: vehicle=能坐人 | ridden=是骑着走的 | slow=速度不快 | cargo=能拉不少东西 | elders=老人家用得多 | rural=乡下特别多 | wheels=靠轱辘走 | modern=古代没这东西
  own: 后面带个斗 | 收废品的常用 | 停下不用支也不倒 | 小吃摊常架在它上面
跑车:
  is: vehicle fast pricey cool fuel road loud wheels modern
  brings: 法拉利, 兰博基尼, 保时捷, 敞篷, 富二代, 炸街, 底盘, 两座, 加速, 剪刀门, 车, 坐, 开
  says: vehicle=能坐人 | fast=速度特别快 | pricey=一般人买不起 | cool=看着特别帅 | fuel=特别费油 | road=马路上偶尔能见 | loud=动静特别大 | wheels=有四个轮子 | modern=古代没这东西
  own: 底盘低，怕减速带 | 一般只有两个座 | 有的门往上开 | 谁都怕蹭着它
卡车:
  is: vehicle cargo big heavy fuel road loud wheels modern
  brings: 货, 司机, 高速, 超载, 盲区, 擎天柱, 长途, 挂, 柴油, 集装箱, 车, 坐, 开
  says: vehicle=前面能坐人 | cargo=能拉好多东西 | big=个头特别大 | heavy=得按吨来算 | fuel=多半烧油 | road=在马路上跑 | loud=动静特别大 | wheels=轮子挺多 | modern=古代没这东西
  own: 在路上最好离它远点 | 擎天柱的原形 | 司机吃住都在上面 | 白天常不让进城
面包车:
  is: vehicle cargo road fuel common wheels modern
  brings: 五菱, 神车, 拉货, 侧滑门, 搬家, 塞人, 秋名山, 绑架, 银色, 货拉拉, 车, 坐, 开
  says: vehicle=能坐不少人 | cargo=能拉不少东西 | road=在马路上跑 | fuel=多半烧油 | common=太常见了 | wheels=有四个轮子 | modern=古代没这东西
  own: 永远不知道能下来几个人 | 名字听着能吃 | 五菱的最出名 | 侧门是哗一下拉开的
房车:
  is: vehicle live trip big road pricey fuel wheels modern
  brings: 自驾, 营地, 床, 厨房, 环游, 退休, 移动的家, 露营, 水箱, 拖挂, 车, 坐, 开
  says: vehicle=能坐人 | live=能在里面过夜 | trip=出去玩特合适 | big=个头不小 | road=在马路上跑 | pricey=买一个不便宜 | fuel=挺费油 | wheels=靠轮子跑 | modern=古代没这东西
  own: 开到哪睡到哪 | 带着家上路 | 到处找地方加水接电 | 明星在片场歇在里面
救护车:
  is: vehicle emergency medical loud road help wheels modern
  brings: 120, 担架, 警笛, 让路, 急救, 闪灯, 医院, 闯红灯, 氧气, 呜哇, 车, 坐, 开
  says: vehicle=是拉人的 | emergency=出事了才找它 | medical=跟医院有关 | loud=动静特别大 | road=在马路上跑 | help=关键时刻能帮大忙 | wheels=靠轮子跑 | modern=古代没这东西
  own: 乘客一般躺着 | 听见了要让路 | 叫一趟其实要收费 | 后门一开推出担架
消防车:
  is: vehicle emergency red loud road big help wheels modern
  brings: 119, 云梯, 水枪, 灭火, 警笛, 通道, 水带, 救援, 出警, 让路, 车, 坐, 开
  says: vehicle=里面能坐人 | emergency=出事了才找它 | red=一般是红的 | loud=动静特别大 | road=在马路上跑 | big=个头特别大 | help=关键时刻能帮大忙 | wheels=靠轮子跑 | modern=古代没这东西
  own: 肚子里装满水 | 背着长梯子 | 它的通道不能占 | 看见冒烟就知道它要来
警车:
  is: vehicle emergency loud road help fuel wheels modern
  brings: 110, 警笛, 红蓝, 巡逻, 抓人, 追, 闪灯, 后座, 押, 黑猫警长, 车, 坐, 开
  says: vehicle=里面能坐人 | emergency=出事了就会来 | loud=响起来动静很大 | road=在马路上跑 | help=有困难时盼着它 | fuel=多半烧油 | wheels=靠轮子跑 | modern=古代没这东西
  own: 后排没人想坐 | 顶上红蓝灯在闪 | 电影里总是最后才到 | 没干坏事见了也心虚
洒水车:
  is: water road slow clean big wheels modern
  brings: 音乐, 兰花草, 喷, 躲, 彩虹, 环卫, 马路, 降尘, 溅, 生日快乐, 车, 坐, 开
  says: water=过后一片湿 | road=在马路上跑 | slow=慢悠悠的 | clean=是为了干净 | big=个头不小 | wheels=靠轮子跑 | modern=古代没这东西
  own: 自带背景音乐 | 听见它来赶紧躲 | 身后偶尔挂着彩虹 | 下雨天居然也上班
拖拉机:
  is: vehicle rural slow loud fuel cargo retro wheels modern
  brings: 突突, 耕地, 手扶, 摇把, 柴油, 黑烟, 东方红, 扑克, 颠, 田, 车, 坐, 开
  says: vehicle=上面能坐人 | rural=乡下比较多 | slow=速度不快 | loud=动静特别大 | fuel=是烧油的 | cargo=能运不少东西 | retro=很有年代感 | wheels=靠轮子走 | modern=古代没这东西
  own: 一路突突突 | 也是种扑克玩法 | 老式的得用摇把发动 | 春耕时最忙
挖掘机:
  is: big heavy fuel loud yellow modern metal
  brings: 蓝翔, 工地, 铲斗, 哪家强, 履带, 挖土, 拆, 小男孩, 机械臂, 驾驶, 车, 坐, 开
  says: big=个头特别大 | heavy=得按吨来算 | fuel=是烧油的 | loud=动静特别大 | yellow=多半是黄的 | modern=古代没这东西 | metal=是个铁家伙
  own: 技术哪家强 | 小男孩能看一下午 | 只有一条大胳膊 | 高手能用它开啤酒
坦克:
  is: weapon heavy metal big fuel modern danger
  brings: 履带, 炮, 装甲, 阅兵, 贝塔, 战场, 碾, 肉盾, 迷彩, 车, 坐, 开, 大战
  says: weapon=杀伤力很大 | heavy=有好几十吨 | metal=是个铁家伙 | big=个头特别大 | fuel=特别费油 | modern=古代没这东西 | danger=可得离远点
  own: 游戏里扛伤害的也叫它 | 动画片里贝塔开它 | 脑袋能转一整圈 | 阅兵时排着队开过去
马车:
  is: vehicle ancient slow retro cargo fairytale wood wheels
  brings: 南瓜, 车夫, 鞭子, 古装, 驾, 灰姑娘, 三驾, 颠, 轱辘, 缰绳, 车, 坐, 开
  says: vehicle=是拉人的 | ancient=古时候就有 | slow=速度不快 | retro=很有年代感 | cargo=也能拉货 | fairytale=童话里常有 | wood=多半是木头的 | wheels=靠轮子走
  own: 发动机要吃草 | 南瓜变过它 | 司机手里拿着鞭子 | 英国王室大典还在用
婴儿车:
  is: baby handy park manual wheels modern
  brings: 推, 宝宝, 遮阳, 折叠, 遛娃, 安全带, 躺, 篮, 妈妈, 轻便, 车, 坐, 开
  says: baby=带娃的人很熟 | handy=有它省事多了 | park=公园里常见 | manual=得用手使劲 | wheels=底下有轮子 | modern=古代没这东西
  own: 乘客经常在睡觉 | 全靠爸妈推 | 最后常用来装菜 | 顶上有个小遮阳篷
飞机:
  is: vehicle fly fast ticket trip fuel modern big
  brings: 航班, 起飞, 空姐, 延误, 登机, 经济舱, 颠簸, 耳鸣, 靠窗, 纸, 坐, 出行, 乘
  says: vehicle=是拉人的 | fly=能上天 | fast=速度特别快 | ticket=得买票 | trip=出远门常坐 | fuel=是烧油的 | modern=古代没这东西 | big=个头特别大
  own: 经常晚点 | 耳朵会嗡嗡的 | 会问你要米饭还是面 | 总让你收起小桌板
直升机:
  is: vehicle fly loud fuel modern pricey
  brings: 螺旋桨, 悬停, 救援, 停机坪, 舒克, 武装, 绳梯, 垂直, 竹蜻蜓, 观光, 坐, 出行, 乘
  says: vehicle=里面能坐人 | fly=能上天 | loud=动静特别大 | fuel=是烧油的 | modern=古代没这东西 | pricey=一般人买不起
  own: 不需要跑道 | 动画片里舒克开它 | 能停在半空不动 | 楼顶的H是给它画的
热气球:
  is: vehicle fly fire slow colourful photo trip air
  brings: 土耳其, 吊篮, 浪漫, 升空, 日出, 喷火, 飘, 环游, 沙袋, 俯瞰, 坐, 出行, 乘
  says: vehicle=上面能载人 | fly=能上天 | fire=得点火 | slow=慢悠悠的 | colourful=颜色很鲜艳 | photo=特别容易出片 | trip=旅游时会体验 | air=得看风的脸色
  own: 去土耳其必坐 | 人站在篮子里 | 像个巨型孔明灯 | 多半赶着日出升空
火箭:
  is: space fire fast hightech fly loud tall modern
  brings: 发射, 倒计时, 酒泉, 卫星, 长征, 点火, 马斯克, 姚明, 打赏, 升空, 坐, 出行, 乘
  says: space=让我想到太空 | fire=屁股后面喷烈焰 | fast=速度特别快 | hightech=科技含量很高 | fly=能上天 | loud=动静特别大 | tall=立着特别高 | modern=真家伙近代才有
  own: 出发前要倒数 | 直播间里能刷 | 边走边扔掉一截 | 姚明待过的队叫这名
宇宙飞船:
  is: vehicle space fly hightech fast modern metal
  brings: 神舟, 外星人, 对接, 返回舱, 科幻, 宇航员, 失重, 星际, 舱, 三体, 坐, 出行, 乘
  says: vehicle=里面能坐人 | space=让我想到太空 | fly=能上天 | hightech=科技含量很高 | fast=速度特别快 | modern=古代没这东西 | metal=主要是金属做的
  own: 里面的人都飘着 | 回来要靠降落伞 | 咱们的叫神舟 | 到了还得对接
轮船:
  is: vehicle float sea big fuel trip heavy
  brings: 泰坦尼克, 甲板, 汽笛, 港口, 晕, 锚, 船长, 航行, 冰山, 舵, 坐, 出行, 乘
  says: vehicle=能载好多人 | float=能浮在水上 | sea=海上常见 | big=个头特别大 | fuel=多半烧油 | trip=出远门可以坐 | heavy=得按吨来算
  own: 最怕撞冰山 | 停下要抛锚 | 出发前呜地一声 | 画它总少不了烟囱
游艇:
  is: vehicle float sea pricey fuel fun
  brings: 富豪, 出海, 派对, 三亚, 香槟, 甲板, 私人, 码头, 海钓, 租, 坐, 出行, 乘
  says: vehicle=上面能坐人 | float=能浮在水上 | sea=海边常见 | pricey=一般人买不起 | fuel=特别费油 | fun=主要是用来玩
  own: 富豪的水上玩具 | 常在上面开派对 | 去三亚常拼着租 | 停着不动也得交泊位费
帆船:
  is: vehicle float sea air ancient outdoor
  brings: 风, 桅杆, 一帆风顺, 航海, 郑和, 迪拜, 水手, 扬, 比赛, 舵, 坐, 出行, 乘
  says: vehicle=上面能坐人 | float=能浮在水上 | sea=海上能见到 | air=得看天气给不给力 | ancient=古时候就有 | outdoor=得在户外
  own: 全靠风推着走 | 摆件寓意顺利 | 迪拜有家酒店像它 | 奥运比赛在青岛办过
潜水艇:
  is: vehicle sea metal hightech weapon updown modern big
  brings: 鱼雷, 潜望镜, 声呐, 深海, 核, 下沉, 黄色, 海军, 两万里, 密封, 坐, 出行, 乘
  says: vehicle=里面能载人 | sea=在海里活动 | metal=是个铁家伙 | hightech=科技含量很高 | weapon=杀伤力很大 | updown=能上能下 | modern=古代没这东西 | big=个头特别大
  own: 沉下去是正常的 | 只伸根管子往外看 | 里面的人几个月不见太阳 | 最怕被声呐发现
竹筏:
  is: vehicle float slow water ancient south
  brings: 漓江, 桂林, 撑, 漂流, 篙, 小小, 排, 山歌, 湿鞋, 绑, 坐, 出行, 乘
  says: vehicle=上面能坐人 | float=能浮起来 | slow=慢悠悠的 | ancient=古时候就有 | south=南方比较多
  own: 桂林山水的标配 | 一根长杆撑着走 | 坐上去鞋容易湿 | 渔翁带着鸬鹚站在上面
缆车:
  is: vehicle mountain ticket updown trip slow queue
  brings: 索道, 爬山, 恐高, 吊, 钢索, 景区, 滑雪, 悬空, 晃, 省力, 坐, 出行, 乘
  says: vehicle=是拉人的 | mountain=山上常见 | ticket=得买票 | updown=有上有下 | trip=旅游时常坐 | slow=速度不快 | queue=经常要排队
  own: 不想爬山就靠它 | 吊在半空慢慢走 | 过柱子时咯噔一下 | 最怕中途突然停了
轿子:
  is: vehicle ancient slow wedding chinese traditional sit wood
  brings: 抬, 八抬, 花, 新娘, 官, 帘, 颠, 起, 轿夫, 出嫁, 坐, 出行, 乘
  says: vehicle=是给人代步的 | ancient=古时候就有 | slow=速度不快 | wedding=办喜事会想到 | chinese=很有中国特色 | traditional=老一辈传下来的 | sit=可以坐进去 | wood=主要是木头的
  own: 要好几个人抬 | 大姑娘头一回上 | 一路颤颤悠悠 | 官越大用的人越多
雪橇:
  is: vehicle ice winter north sit outdoor
  brings: 狗, 哈士奇, 圣诞老人, 驯鹿, 拉, 滑, 爬犁, 三傻, 铃铛, 雪地, 坐, 出行, 乘
  says: vehicle=上面能载人 | ice=得在够冷的地方 | winter=冬天才用得上 | north=北方才常见 | sit=可以坐上去 | outdoor=得在户外
  own: 常由狗来拉 | 圣诞老人的座驾 | 没有轮子照样跑 | 东北叫它爬犁
红绿灯:
  is: street light electric important modern outdoor
  brings: 路口, 等, 闯, 黄, 倒计时, 停, 扣分, 信号, 摄像头, 秒, 路, 车, 过
  says: street=街上常能见到 | light=它会亮 | electric=得用电 | important=没了就乱套 | modern=古代没这东西 | outdoor=一般在户外
  own: 三只眼轮流睁 | 赶时间时总跟你作对 | 最后几秒会倒数 | 不听它的扣六分
斑马线:
  is: street floor white common outdoor public
  brings: 过马路, 行人, 礼让, 人行横道, 条纹, 路口, 披头士, 扶老奶奶, 一道, 走, 路, 车, 过
  says: street=街上常能见到 | floor=就在地上 | white=一般是白的 | common=太常见了 | outdoor=一般在户外 | public=大家都能用
  own: 车到这儿得让人 | 和一种动物撞衫 | 小孩专挑一种颜色踩 | 披头士在上面拍过封面
路灯:
  is: street light night tall electric common outdoor
  brings: 照, 杆, 影子, 飞蛾, 昏黄, 天黑, 一排, 夜路, 小广告, 亮, 路, 车, 过
  says: street=街上常能见到 | light=它会亮 | night=晚上才显出来 | tall=个子挺高 | electric=得用电 | common=太常见了 | outdoor=一般在户外
  own: 天一黑就上班 | 把影子拉得很长 | 夏天围着一群小虫 | 下雪时它底下最好看
天桥:
  is: street building urban common tall outdoor public
  brings: 贴膜, 过街, 台阶, 卖艺, 算命, 车流, 栏杆, 摆摊, 人行, 说书, 路, 车, 过
  says: street=街上常能见到 | building=是人修的 | urban=城里比较多 | common=挺常见的 | tall=架得挺高 | outdoor=一般在户外 | public=大家都能用
  own: 贴膜的爱在上面 | 从车流头顶走过 | 过个马路还得爬楼梯 | 老北京卖艺的地方同名
高速公路:
  is: fast paid trip rules modern outdoor public
  brings: 收费站, 服务区, 堵, etc, 匝道, 应急车道, 免费, 超车, 出口, 路, 车, 过, 120
  says: fast=特别省时间 | paid=一般得交钱 | trip=出远门常用 | rules=规矩挺多 | modern=古代没这东西 | outdoor=在户外 | public=大家都能用
  own: 错过出口不能掉头 | 过节免费就堵 | 全程没有红绿灯 | 开太慢也会被罚
隧道:
  is: long building mountain common public stone
  brings: 山洞, 黑, 没信号, 开灯, 穿, 时光, 海底, 耳鸣, 尽头, 出口, 路, 车, 过
  says: long=有的特别长 | building=是人修的 | mountain=山区特别多 | common=挺常见的 | public=大家都能用 | stone=周围全是石头
  own: 进去就没信号 | 尽头有光 | 大白天也得开灯 | 哆啦A梦有条穿越时光的
桥:
  is: building ancient long common outdoor public
  brings: 过河, 拱, 赵州, 拆, 港珠澳, 墩, 奈何, 断, 两岸, 路, 车, 过, 独木
  says: building=是人修的 | ancient=古时候就有 | long=有的特别长 | common=挺常见的 | outdoor=一般在户外 | public=大家都能用
  own: 过了河别拆它 | 把两岸连起来 | 赵州有座很出名 | 牛郎织女靠它见面
码头:
  is: place water trip common outdoor public
  brings: 船, 港口, 集装箱, 靠岸, 扛包, 薯条, 渡, 渔人, 海鸥, 拜, 路, 车, 过
  says: place=是个地方 | water=就在水边 | trip=出远门可能经过 | common=沿江沿海挺常见 | outdoor=在户外 | public=大家都能去
  own: 船靠岸的地方 | 常堆着集装箱 | 海鸥想去那儿整薯条 | 初来乍到得先拜它
服务区:
  is: place trip building queue modern public
  brings: 高速, 厕所, 加油, 泡面, 休息, 充电, 烤肠, 不在, 大巴, 贵, 路, 车, 过
  says: place=是个地方 | trip=出远门会经过 | building=是人建的 | queue=节假日得排队 | modern=古代没这个 | public=大家都能去
  own: 长途路上盼着它 | 电话有时说你不在这儿 | 下车先直奔厕所 | 江苏的修得像商场
收费站:
  is: place money queue trip rules outdoor
  brings: 高速, etc, 抬杆, 过路费, 微笑, 取卡, 堵, 亭, 出口, 免费, 路, 车, 过
  says: place=是个地方 | money=跟钱分不开 | queue=经常要排队 | trip=出远门会经过 | rules=得按规矩来 | outdoor=在户外
  own: 留下买路钱 | 里面的人笑得很标准 | 杆子一抬就能走 | 停远了胳膊够不着
十字路口:
  is: street place urban rules common crowd outdoor public
  brings: 红绿灯, 左转, 拐弯, 交警, 人生, 选择, 交叉, 等, 车祸, 方向, 路, 车, 过
  says: street=上街就能碰到 | place=是个地方 | urban=城里到处都是 | rules=得守规矩 | common=太常见了 | crowd=人来人往的 | outdoor=在户外 | public=谁都能去
  own: 人生也常站在这儿 | 有四个方向可选 | 交警爱站在正中间 | 左转总得等最久
方向盘:
  is: round spin important modern manual hand
  brings: 打, 握, 喇叭, 司机, 回正, 打死, 左, 驾校, 转弯, 气囊, 车, 出门, 路上
  says: round=一般是圆的 | spin=可以转 | important=没了可不行 | modern=古代没这东西 | manual=得自己操作 | hand=手不能离开它
  own: 教练总喊打死它 | 中间一按就响 | 英国的在右边 | 里面藏着个气囊
轮胎:
  is: round rubber black spin heavy modern
  brings: 爆, 备, 打气, 米其林, 扎, 花纹, 补, 漏, 换, 磨, 车, 出门, 路上
  says: round=圆圆的 | rubber=是橡胶做的 | black=黑乎乎的 | spin=会不停地转 | heavy=分量不轻 | modern=古代没这东西
  own: 备用的那个很卑微 | 最怕钉子 | 做它的公司还评餐厅 | 花纹磨平了就得换
安全带:
  is: protect fasten rules long important modern
  brings: 系, 扣, 勒, 副驾, 扣分, 滴滴, 飞机, 斜, 咔哒, 保命, 车, 出门, 路上
  says: protect=能起保护作用 | fasten=能把人固定住 | rules=按规定必须用 | long=长长的一条 | important=关键时刻能保命 | modern=古代没这东西
  own: 不弄好车会一直叫 | 斜挎在胸前 | 越猛拽越拽不动 | 空姐会挨个检查
后视镜:
  is: glass fragile modern important common pair
  brings: 倒车, 盲区, 看后面, 变道, 折叠, 刮, 补妆, 调, 耳朵, 挂件, 车, 出门, 路上
  says: glass=上面有玻璃 | fragile=一撞就坏 | modern=古代没这东西 | important=没了可不行 | common=太常见了 | pair=左右各一个
  own: 像车的两只耳朵 | 不用回头也能看 | 变道前得瞄一眼 | 过窄巷得折起来
车牌:
  is: numbers metal square flat modern important
  brings: 摇号, 尾号, 限行, 京a, 蓝, 绿, 888, 套, 遮挡, 拍, 车, 出门, 路上
  says: numbers=上面有数字 | metal=是金属做的 | square=是长方形的 | flat=扁扁的 | modern=古代没这东西 | important=没了可不行
  own: 大城市得摇号 | 开头是省的简称 | 有蓝的也有绿的 | 一串八的特别值钱
导航:
  is: trip phone info handy modern online hightech
  brings: 高德, 路线, 掉头, 语音, 志玲, 偏航, 目的地, 路痴, 定位, 前方, 车, 出门, 路上
  says: trip=出门常用 | phone=手机上就有 | info=能告诉你不少事 | handy=特别方便 | modern=古代没这东西 | online=最好连着网 | hightech=挺高科技的
  own: 总说已为你重新规划 | 路痴的救星 | 能换成明星的声音 | 到了重庆它也懵
地图:
  is: trip info pictures ancient handy paper
  brings: 比例尺, 路线, 藏宝, 上北下南, 找路, 高德, 尿床, 标记, 车, 出门, 路上, 世界, 公鸡
  says: trip=出门用得上 | info=上面信息很多 | pictures=主要靠看 | ancient=古时候就有 | handy=有它方便多了 | paper=以前都是纸的
  own: 上北下南 | 小孩尿床也叫画它 | 咱们的像只大公鸡 | 荆轲拿它藏过匕首
指南针:
  is: trip spin ancient small carry outdoor
  brings: 方向, 四大发明, 磁, 司南, 迷路, 航海, 北, 罗盘, 野外, 红头, 车, 出门, 路上
  says: trip=出远门用得上 | spin=它会转 | ancient=古时候就有 | small=个头不大 | carry=能随身带着 | outdoor=野外用得多
  own: 四大发明之一 | 永远认准一个方向 | 碰上磁铁就乱了 | 老祖宗的版本像把勺
行李箱:
  is: trip container wheels handle openshut square daily
  brings: 托运, 拉杆, 寸, 收拾, 超重, 转盘, 登机, 万向轮, 塞, 出差, 车, 出门, 路上
  says: trip=出远门少不了 | container=能装不少东西 | wheels=底下有轮子 | handle=有个把手 | openshut=能开能关 | square=方方正正的 | daily=家家都用得到
  own: 得坐上去才合得上 | 在转盘上等它 | 二十寸的能登机 | 返程总被爸妈塞满
帐篷:
  is: trip live outdoor cloth handy carry
  brings: 露营, 搭, 睡袋, 地钉, 野外, 防潮垫, 天幕, 收, 星空, 拉链, 车, 出门, 路上
  says: trip=出去玩用得上 | live=能在里面过夜 | outdoor=一般在户外 | cloth=主要是布做的 | handy=有它方便不少 | carry=能带着走
  own: 搭起来容易收起来难 | 能背着走的房 | 四个角得打地钉 | 门是一条拉链
睡袋:
  is: trip sleep warmth soft cloth long
  brings: 露营, 钻, 拉链, 蚕蛹, 羽绒, 帐篷, 卷, 裹, 户外, 木乃伊, 车, 出门, 路上
  says: trip=出去玩用得上 | sleep=晚上休息时用 | warmth=特别保暖 | soft=软乎乎的 | cloth=外面是布的 | long=长长的一条
  own: 钻进去像条毛毛虫 | 野外的被窝 | 拉上只露一张脸 | 在里面翻身很费劲
救生衣:
  is: trip protect emergency orange float lightweight
  brings: 船, 漂流, 浮, 哨, 充气, 座椅下, 落水, 马甲, 泡沫, 扣, 车, 出门, 路上
  says: trip=出去玩可能用到 | protect=能起保护作用 | emergency=出事了靠得上 | orange=多半是橙色的 | float=能浮在水上 | lightweight=没什么分量
  own: 穿上就沉不下去 | 飞机座位底下有 | 上面常拴个哨子 | 坐快艇先发一件
降落伞:
  is: protect emergency cloth thrill openshut falls
  brings: 跳, 打开, 空降, 绳, 高空, 备用, 吃鸡, 伞兵, 飘, 差评, 车, 出门, 路上
  says: protect=能起保护作用 | emergency=紧急时能保命 | cloth=主要是布做的 | thrill=用一回特别刺激 | openshut=能打开能收起 | falls=从上往下飘
  own: 据说从来没有差评 | 打不开就完了 | 远看像朵大蘑菇 | 吃鸡开局人手一个
望远镜:
  is: eyes glass held outdoor carry handy
  brings: 看远, 天文, 双筒, 演唱会, 倍, 观鸟, 哈勃, 调焦, 星星, 偷看, 车, 出门, 路上
  says: eyes=得凑到眼前用 | glass=里面有玻璃 | held=拿在手里用 | outdoor=户外用得多 | carry=能带着出门 | handy=有它方便多了
  own: 山顶票观众必备 | 反过来看东西变小 | 能看清月亮上的坑 | 海盗船长用单筒的
护照:
  is: trip document carry important small paper formal numbers
  brings: 出国, 签证, 盖章, 海关, 红本, 过期, 免签, 照片, 十年, 大使馆, 车, 出门, 路上
  says: trip=出远门用得上 | document=是一种证件 | carry=得随身带好 | important=千万不能丢 | small=个头不大 | paper=里面是纸的 | formal=特别正式 | numbers=上面有串号码
  own: 章越多越有面子 | 在国外丢了最麻烦 | 咱们的是暗红皮 | 大人的十年一换
签证:
  is: trip document important formal paid serious booking
  brings: 大使馆, 拒, 面, 免, 落地, 出国, 材料, 申根, 过期, 流水, 车, 出门, 路上
  says: trip=出远门会想到 | document=是一种凭据 | important=没它可不行 | formal=手续很正式 | paid=一般得交钱 | serious=一点不能马虎 | booking=得提前办
  own: 可能会被拒 | 是别的国家点的头 | 还得交银行流水 | 有的地方落地再办
驾照:
  is: document exam carry important small numbers
  brings: 科目二, 扣分, 12分, 驾校, c1, 本, 吊销, 实习, 挂科, 换证, 车, 出门, 路上
  says: document=是一种证件 | exam=得考过才有 | carry=出门最好带着 | important=丢了挺麻烦 | small=个头不大 | numbers=上面有串号码
  own: 一年只有十二分 | 很多人拿了就没用过 | 得连闯四个科目 | 头一年算实习
车票:
  is: trip document paid numbers small booking important
  brings: 抢, 12306, 候补, 春运, 退, 改签, 站, 检, 黄牛, 硬座, 车, 出门, 路上
  says: trip=出远门用得上 | document=是一种凭证 | paid=得花钱买 | numbers=上面有数字 | small=小小一张 | booking=最好提前订 | important=没它可不行
  own: 春运时靠抢 | 没抢到就候补 | 学生能打折 | 有一种写着无座
机票:
  is: trip document pricey numbers booking important paid
  brings: 特价, 航班, 改签, 经济舱, 往返, 登机牌, 携程, 燃油费, 退, 红眼, 车, 出门, 路上
  says: trip=出远门用得上 | document=是一种凭证 | pricey=一般不便宜 | numbers=上面有数字 | booking=得提前订 | important=没它可不行 | paid=得花钱买
  own: 价格一天变几回 | 打折的不让退 | 还得另加燃油费 | 半夜那班最划算
明信片:
  is: trip paper pictures contact flat square gift write
  brings: 寄, 邮票, 风景, 邮戳, 地址, 纪念, 祝福, 手写, 丢, 远方, 车, 出门, 路上
  says: trip=旅游时会想到 | paper=是纸做的 | pictures=上面有图 | contact=能用来问候人 | flat=薄薄一张 | square=是长方形的 | gift=可以送朋友 | write=可以在上面写字
  own: 人都回来了它还没到 | 内容谁都能看见 | 有的店能寄给未来 | 旅行青蛙会往家寄
纪念品:
  is: trip gift paid variety decor regional shopping
  brings: 景区, 冰箱贴, 义乌, 钥匙扣, 伴手礼, 特产, 吃灰, 文创, 宰客, 留念, 车, 出门, 路上
  says: trip=旅游时会想到 | gift=可以拿来送人 | paid=得花点钱 | variety=什么样的都有 | decor=能摆着看 | regional=带点地方特色 | shopping=逛着逛着就买了
  own: 全国景区都长一样 | 多半来自义乌 | 冰箱贴最常见 | 出口前必经它的商店
堵车:
  is: annoying street slow lengthy urban anyone
  brings: 早高峰, 红, 喇叭, 迟到, 一动不动, 加塞, 高架, 长龙, 路怒, 国庆, 出门, 路上, 走
  says: annoying=赶上了真烦 | street=马路上常有 | slow=半天挪不了多少 | lengthy=特别耗时间 | urban=大城市特别多 | anyone=谁都碰上过
  own: 地图上一片红 | 迟到的万能借口 | 眼看走路的超过了我 | 这时最怕想上厕所
安检:
  is: activity queue rules serious brief trip
  brings: 扫描, 传送带, 打火机, 喝一口, 抬手, 转身, 地铁, 违禁, 充电宝, 滴, 出门, 路上, 走
  says: activity=这事躲不过去 | queue=经常要排队 | rules=得按规矩来 | serious=可不能开玩笑 | brief=一会儿就完 | trip=出远门少不了
  own: 让你把水喝一口 | 张开双臂转个身 | 打火机在这儿被收走 | 包得自己钻一趟黑洞
迷路:
  is: activity nervous anyone annoying outdoor passes
  brings: 路痴, 导航, 问, 方向, 绕圈, 东南西北, 森林, 走丢, 鬼打墙, 找不到, 出门, 路上, 走
  says: activity=这事我没少干 | nervous=心里直发慌 | anyone=谁都可能碰上 | annoying=赶上了真烦 | outdoor=多半在外面 | passes=最后总能解决
  own: 怎么又走回这儿了 | 分不清东南西北 | 只好找个大爷问问 | 老话叫鬼打墙
露营:
  is: activity outdoor weekend relax youth photo trip
  brings: 帐篷, 篝火, 星空, 天幕, 烧烤, 睡袋, 蚊子, 草地, 装备, 野外, 出门, 路上, 走
  says: activity=有空就想去 | outdoor=得到户外去 | weekend=周末可以安排 | relax=特别放松 | youth=年轻人喜欢 | photo=特别容易出片 | trip=算一趟小旅行
  own: 花大钱去野外过夜 | 半天都在搭东西 | 躺着就能看星星 | 天幕和折叠椅是标配
自驾游:
  is: activity weekend scenic lengthy paid trip
  brings: 开车, 加油, 后备箱, 高速, 路线, 想停就停, 服务区, 租车, 轮流, 出门, 路上, 走, 318
  says: activity=有假就想去 | weekend=周末也能安排 | scenic=一路风景不错 | lengthy=一去好几天 | paid=花销不算少 | trip=算一种旅行
  own: 想停哪就停哪 | 司机最累 | 后备箱塞得满满的 | 好多人想走三一八
出差:
  is: activity office hardwork booking adult lengthy anyone
  brings: 报销, 酒店, 高铁, 客户, 补贴, 行李箱, 外地, 发票, 公费, 见, 出门, 路上, 走
  says: activity=这事我常干 | office=上班的人很熟 | hardwork=其实挺辛苦 | booking=得提前订好 | adult=是大人的事 | lengthy=一去好几天 | anyone=不少人经历过
  own: 去了很多城市却没玩过 | 回来要贴发票 | 住宿不能超标 | 每天有点补贴
春运:
  is: newyear crowd queue family chinese annoying
  brings: 抢票, 回家, 火车, 迁徙, 大包小包, 12306, 站票, 返乡, 候补, 人山人海, 出门, 路上, 走
  says: newyear=过年前后才有 | crowd=人山人海的 | queue=到处都在排队 | family=都是为了见家人 | chinese=很有中国特色 | annoying=想想就头大
  own: 一年一度的大迁徙 | 一票难求 | 大包小包扛着年货 | 有人骑摩托上千里
度蜜月:
  is: activity couple wedding duo happy pricey photo trip
  brings: 新婚, 马尔代夫, 海岛, 婚假, 旅行, 甜, 二人世界, 酒店, 套房, 巴厘岛, 出门, 路上, 走
  says: activity=好多人盼着这事 | couple=是两口子的事 | wedding=跟结婚有关 | duo=就两个人 | happy=想想就幸福 | pricey=花钱不少 | photo=会拍好多照片 | trip=得出趟远门
  own: 办完喜事就出发 | 马尔代夫很热门 | 酒店床上撒着花瓣 | 有人回来就多了个娃
徒步:
  is: activity outdoor sweat scenic foot healthy trip
  brings: 背包, 登山杖, 驴友, 公里, 水泡, 路线, 穿越, 冲锋衣, 山野, 走, 出门, 路上
  says: activity=有空就想去 | outdoor=得到户外去 | sweat=特别费体力 | scenic=一路风景不错 | foot=特别费脚 | healthy=对身体有好处 | trip=算一种旅行
  own: 全程只靠两条腿 | 同伴互称驴友 | 手里拄着两根杖 | 虎跳峡是经典路线
漂流:
  is: activity water summer thrill wet ticket outdoor trip
  brings: 皮筏, 水枪, 救生衣, 峡谷, 湿透, 瓶, 打水仗, 激流, 鲁滨逊, 瓢, 出门, 路上, 走
  says: activity=这个我玩过 | summer=夏天最合适 | thrill=挺刺激的 | wet=衣服保不住干 | ticket=得买票 | outdoor=在户外 | trip=出去玩常安排
  own: 没人能干着上岸 | 陌生人也互相泼水 | 皮艇总卡在石头上 | 鲁滨逊也经历过
放大镜:
  is: eyes held glass
  brings: 变大, 聚光, 老人, 侦探
  says: eyes=能帮着看东西 | held=拿在手里用 | glass=上面有玻璃
  own: 太阳底下能点着纸 | 搜索的图标就是它
显微镜:
  is: eyes learn
  brings: 细胞, 实验室, 载玻片, 微小
  says: eyes=得凑上去看 | learn=上课时用过
  own: 头一回看的是洋葱皮 | 一滴水里全是活物
灯塔:
  is: building outdoor tall sea light
  brings: 海边, 指路, 船, 发光, 高
  says: building=是人建的 | outdoor=在户外 | tall=个子挺高 | sea=海边能见到 | light=它会发光
  own: 船看见它就安心了 | 守着它的人很孤独
汽车:
  is: vehicle road wheels modern
  brings: 四个轮子, 加油, 驾照, 私家车
  says: vehicle=是拉人的 | road=在马路上跑 | wheels=靠轮子跑 | modern=古代没这东西
  own: 买得起不一定有地方停 | 一落地就掉价
滑板车:
  is: street wheels modern kids foot
  brings: 单脚蹬, 小孩, 把手, 站着
  says: street=街上能见到 | wheels=底下有轮子 | modern=古代没这东西 | kids=小孩特别爱 | foot=得用脚使劲
  own: 前面有根杆能扶 | 最后总是家长扛回家
航母:
  is: sea big huge weapon
  brings: 甲板, 战斗机, 辽宁, 巨大
  says: sea=在海上活动 | big=个头特别大 | huge=人在它跟前特渺小 | weapon=战斗力很强
  own: 背上就是飞机跑道 | 咱们第一艘叫辽宁
信封:
  is: flat square paper
  brings: 邮票, 地址, 寄, 封口
  says: flat=薄薄的 | square=是长方形的 | paper=是纸做的
  own: 角上有六个小方格 | 以前发工资用它装
邮票:
  is: flat paper small
  brings: 贴, 集, 齿孔, 乡愁
  says: flat=薄薄一张 | paper=是纸做的 | small=个头很小
  own: 四周一圈小锯齿 | 八零年的猴子很值钱
