公交车:
  is: vehicle public cheap road seats urban crowd wheels modern
  brings: 站, 投币, 让座, 刷卡, 几路, 末班, 扶手, 司机, 挤, 报站, 车, 坐, 开
  own: 等的那趟总不来 | 前门上后门下

地铁:
  is: vehicle public underground rails crowd urban electric wheels modern
  brings: 换乘, 早高峰, 安检, 几号线, 闸机, 挤, 站, 扫码, 末班, 屏蔽门, 车, 坐, 开
  own: 从来不堵但很挤 | 按颜色分线路

出租车:
  is: vehicle road paid urban service street handy wheels modern
  brings: 打表, 师傅, 起步价, 招手, 空车, 绕路, 的士, 发票, 顶灯, 拒载, 车, 坐, 开
  own: 招招手就停 | 师傅特别能聊

网约车:
  is: vehicle road paid phone recent urban wheels modern
  brings: 滴滴, 尾号, 接单, 好评, 定位, 拼车, 取消, 专车, 加价, 平台, 车, 坐, 开
  own: 上去先报尾号 | 能在地图上看它过来

高铁:
  is: vehicle rails fast ticket trip seats electric wheels modern
  brings: 复兴号, 二等座, 12306, 盒饭, 和谐号, 准点, 硬币, 小桌板, 动车, 车, 坐, 开, 350
  own: 窗台上能立硬币 | 分一等二等

火车:
  is: vehicle rails ticket trip seats long loud wheels modern
  brings: 绿皮, 卧铺, 硬座, 泡面, 况且, 春运, 瓜子, 汽笛, 车厢, 铁轨, 车, 坐, 开
  own: 有人推着小摊喊收脚 | 可以买上中下铺

大巴:
  is: vehicle road seats trip ticket big wheels modern
  brings: 长途, 旅游团, 客运, 晕车, 服务区, 春游, 行李舱, 高速, 导游, 包车, 车, 坐, 开
  own: 旅行团的标配 | 行李塞在肚子底下

校车:
  is: vehicle road school yellow seats kids morning wheels modern
  brings: 接送, 学生, 幼儿园, 让行, 神奇, 放学, 站点, 老师, 安全, 车, 坐, 开, 大鼻子
  own: 乘客都背着书包 | 别人见了得让着

自行车:
  is: vehicle ridden cheap street wheels modern
  brings: 蹬, 链条, 铃铛, 后座, 打气, 凤凰, 脚踏, 掉链子, 山地, 车, 坐, 开, 二八
  own: 学会了就忘不掉 | 关键时刻掉链子

共享单车:
  is: vehicle ridden cheap recent street public wheels modern
  brings: 扫码, 哈啰, 美团, 押金, 锁, 青桔, 乱停, 月卡, 最后一公里, 车, 坐, 开, 小黄
  own: 扫一下就能走 | 押金至今没退

电动车:
  is: vehicle ridden charge street handy common road wheels modern
  brings: 电瓶, 雅迪, 头盔, 小电驴, 外卖, 挡风被, 偷, 爱玛, 接孩子, 充电, 车, 坐, 开
  own: 冬天会盖条被子 | 外号小毛驴

摩托车:
  is: vehicle ridden fuel loud fast cool road wheels modern
  brings: 头盔, 哈雷, 机车, 轰, 飙, 压弯, 油门, 排气, 鬼火, 骑士, 车, 坐, 开
  own: 说是肉包铁 | 一拧就轰轰响

三轮车:
  is: vehicle ridden slow cargo elders rural wheels modern
  brings: 蹬, 收废品, 蹦子, 摆摊, 爷爷, 车斗, 拉货, 快递, 人力, 翻, 车, 坐, 开
  own: 后面带个斗 | 收废品的常用

跑车:
  is: vehicle fast pricey cool fuel road loud wheels modern
  brings: 法拉利, 兰博基尼, 保时捷, 敞篷, 富二代, 炸街, 底盘, 两座, 加速, 剪刀门, 车, 坐, 开
  own: 底盘低，怕减速带 | 一般只有两个座

卡车:
  is: vehicle cargo big heavy fuel road loud wheels modern
  brings: 货, 司机, 高速, 超载, 盲区, 擎天柱, 长途, 挂, 柴油, 集装箱, 车, 坐, 开
  own: 在路上最好离它远点 | 擎天柱的原形

面包车:
  is: vehicle cargo road fuel common wheels modern
  brings: 五菱, 神车, 拉货, 侧滑门, 搬家, 塞人, 秋名山, 绑架, 银色, 货拉拉, 车, 坐, 开
  own: 永远不知道能下来几个人 | 名字听着能吃

房车:
  is: vehicle live trip big road pricey fuel wheels modern
  brings: 自驾, 营地, 床, 厨房, 环游, 退休, 移动的家, 露营, 水箱, 拖挂, 车, 坐, 开
  own: 开到哪睡到哪 | 带着家上路

救护车:
  is: vehicle emergency medical loud road help wheels modern
  brings: 120, 担架, 警笛, 让路, 急救, 闪灯, 医院, 闯红灯, 氧气, 呜哇, 车, 坐, 开
  own: 乘客一般躺着 | 听见了要让路

消防车:
  is: vehicle emergency red loud road big help wheels modern
  brings: 119, 云梯, 水枪, 灭火, 警笛, 通道, 水带, 救援, 出警, 让路, 车, 坐, 开
  own: 肚子里装满水 | 背着长梯子

警车:
  is: vehicle emergency loud road help fuel wheels modern
  brings: 110, 警笛, 红蓝, 巡逻, 抓人, 追, 闪灯, 后座, 押, 黑猫警长, 车, 坐, 开
  own: 后排没人想坐 | 顶上红蓝灯在闪

洒水车:
  is: water road slow clean big wheels modern
  brings: 音乐, 兰花草, 喷, 躲, 彩虹, 环卫, 马路, 降尘, 溅, 生日快乐, 车, 坐, 开
  own: 自带背景音乐 | 听见它来赶紧躲

拖拉机:
  is: vehicle rural slow loud fuel cargo retro wheels modern
  brings: 突突, 耕地, 手扶, 摇把, 柴油, 黑烟, 东方红, 扑克, 颠, 田, 车, 坐, 开
  own: 一路突突突 | 也是种扑克玩法

挖掘机:
  is: big heavy fuel loud yellow modern metal
  brings: 蓝翔, 工地, 铲斗, 哪家强, 履带, 挖土, 拆, 小男孩, 机械臂, 驾驶, 车, 坐, 开
  own: 技术哪家强 | 小男孩能看一下午

坦克:
  is: weapon heavy metal big fuel modern danger
  brings: 履带, 炮, 装甲, 阅兵, 贝塔, 战场, 碾, 肉盾, 迷彩, 车, 坐, 开, 大战
  own: 游戏里扛伤害的也叫它 | 动画片里贝塔开它

马车:
  is: vehicle ancient slow retro cargo fairytale wood wheels
  brings: 南瓜, 车夫, 鞭子, 古装, 驾, 灰姑娘, 三驾, 颠, 轱辘, 缰绳, 车, 坐, 开
  own: 发动机要吃草 | 南瓜变过它

婴儿车:
  is: baby handy park manual wheels modern
  brings: 推, 宝宝, 遮阳, 折叠, 遛娃, 安全带, 躺, 篮, 妈妈, 轻便, 车, 坐, 开
  own: 乘客经常在睡觉 | 全靠爸妈推

飞机:
  is: vehicle fly fast ticket trip fuel modern big
  brings: 航班, 起飞, 空姐, 延误, 登机, 经济舱, 颠簸, 耳鸣, 靠窗, 纸, 坐, 出行, 乘
  own: 经常晚点 | 耳朵会嗡嗡的

直升机:
  is: vehicle fly loud fuel modern pricey
  brings: 螺旋桨, 悬停, 救援, 停机坪, 舒克, 武装, 绳梯, 垂直, 竹蜻蜓, 观光, 坐, 出行, 乘
  own: 不需要跑道 | 动画片里舒克开它

热气球:
  is: vehicle fly fire slow colourful photo trip air
  brings: 土耳其, 吊篮, 浪漫, 升空, 日出, 喷火, 飘, 环游, 沙袋, 俯瞰, 坐, 出行, 乘
  own: 去土耳其必坐 | 人站在篮子里

火箭:
  is: space fire fast hightech fly loud tall modern
  brings: 发射, 倒计时, 酒泉, 卫星, 长征, 点火, 马斯克, 姚明, 打赏, 升空, 坐, 出行, 乘
  own: 出发前要倒数 | 直播间里能刷

宇宙飞船:
  is: vehicle space fly hightech fast modern metal
  brings: 神舟, 外星人, 对接, 返回舱, 科幻, 宇航员, 失重, 星际, 舱, 三体, 坐, 出行, 乘
  own: 里面的人都飘着 | 回来要靠降落伞

轮船:
  is: vehicle float sea big fuel trip heavy
  brings: 泰坦尼克, 甲板, 汽笛, 港口, 晕, 锚, 船长, 航行, 冰山, 舵, 坐, 出行, 乘
  own: 最怕撞冰山 | 停下要抛锚

游艇:
  is: vehicle float sea pricey fuel fun
  brings: 富豪, 出海, 派对, 三亚, 香槟, 甲板, 私人, 码头, 海钓, 租, 坐, 出行, 乘
  own: 富豪的水上玩具 | 常在上面开派对

帆船:
  is: vehicle float sea air ancient outdoor
  brings: 风, 桅杆, 一帆风顺, 航海, 郑和, 迪拜, 水手, 扬, 比赛, 舵, 坐, 出行, 乘
  own: 全靠风推着走 | 摆件寓意顺利

潜水艇:
  is: vehicle sea metal hightech weapon updown modern big
  brings: 鱼雷, 潜望镜, 声呐, 深海, 核, 下沉, 黄色, 海军, 两万里, 密封, 坐, 出行, 乘
  own: 沉下去是正常的 | 只伸根管子往外看

竹筏:
  is: vehicle float slow water ancient south
  brings: 漓江, 桂林, 撑, 漂流, 篙, 小小, 排, 山歌, 湿鞋, 绑, 坐, 出行, 乘
  own: 桂林山水的标配 | 一根长杆撑着走

缆车:
  is: vehicle mountain ticket updown trip slow queue
  brings: 索道, 爬山, 恐高, 吊, 钢索, 景区, 滑雪, 悬空, 晃, 省力, 坐, 出行, 乘
  own: 不想爬山就靠它 | 吊在半空慢慢走

轿子:
  is: vehicle ancient slow wedding chinese traditional sit wood
  brings: 抬, 八抬, 花, 新娘, 官, 帘, 颠, 起, 轿夫, 出嫁, 坐, 出行, 乘
  own: 要好几个人抬 | 大姑娘头一回上

雪橇:
  is: vehicle ice winter north sit outdoor
  brings: 狗, 哈士奇, 圣诞老人, 驯鹿, 拉, 滑, 爬犁, 三傻, 铃铛, 雪地, 坐, 出行, 乘
  own: 常由狗来拉 | 圣诞老人的座驾

红绿灯:
  is: street light electric important modern outdoor
  brings: 路口, 等, 闯, 黄, 倒计时, 停, 扣分, 信号, 摄像头, 秒, 路, 车, 过
  own: 三只眼轮流睁 | 赶时间时总跟你作对

斑马线:
  is: street floor white common outdoor public
  brings: 过马路, 行人, 礼让, 人行横道, 条纹, 路口, 披头士, 扶老奶奶, 一道, 走, 路, 车, 过
  own: 车到这儿得让人 | 和一种动物撞衫

路灯:
  is: street light night tall electric common outdoor
  brings: 照, 杆, 影子, 飞蛾, 昏黄, 天黑, 一排, 夜路, 小广告, 亮, 路, 车, 过
  own: 天一黑就上班 | 把影子拉得很长

天桥:
  is: street building urban common tall outdoor public
  brings: 贴膜, 过街, 台阶, 卖艺, 算命, 车流, 栏杆, 摆摊, 人行, 说书, 路, 车, 过
  own: 贴膜的爱在上面 | 从车流头顶走过

高速公路:
  is: fast paid trip rules modern outdoor public
  brings: 收费站, 服务区, 堵, etc, 匝道, 应急车道, 免费, 超车, 出口, 路, 车, 过, 120
  own: 错过出口不能掉头 | 过节免费就堵

隧道:
  is: long building mountain common public stone
  brings: 山洞, 黑, 没信号, 开灯, 穿, 时光, 海底, 耳鸣, 尽头, 出口, 路, 车, 过
  own: 进去就没信号 | 尽头有光

桥:
  is: building ancient long common outdoor public
  brings: 过河, 拱, 赵州, 拆, 港珠澳, 墩, 奈何, 断, 两岸, 路, 车, 过, 独木
  own: 过了河别拆它 | 把两岸连起来

码头:
  is: place water trip common outdoor public
  brings: 船, 港口, 集装箱, 靠岸, 扛包, 薯条, 渡, 渔人, 海鸥, 拜, 路, 车, 过
  own: 船靠岸的地方 | 常堆着集装箱

服务区:
  is: place trip building queue modern public
  brings: 高速, 厕所, 加油, 泡面, 休息, 充电, 烤肠, 不在, 大巴, 贵, 路, 车, 过
  own: 长途路上盼着它 | 电话有时说你不在这儿

收费站:
  is: place money queue trip rules outdoor
  brings: 高速, etc, 抬杆, 过路费, 微笑, 取卡, 堵, 亭, 出口, 免费, 路, 车, 过
  own: 留下买路钱 | 里面的人笑得很标准

十字路口:
  is: street place urban rules common crowd outdoor public
  brings: 红绿灯, 左转, 拐弯, 交警, 人生, 选择, 交叉, 等, 车祸, 方向, 路, 车, 过
  own: 人生也常站在这儿 | 有四个方向可选

方向盘:
  is: round spin important modern manual hand
  brings: 打, 握, 喇叭, 司机, 回正, 打死, 左, 驾校, 转弯, 气囊, 车, 出门, 路上
  own: 教练总喊打死它 | 中间一按就响

轮胎:
  is: round rubber black spin heavy modern
  brings: 爆, 备, 打气, 米其林, 扎, 花纹, 补, 漏, 换, 磨, 车, 出门, 路上
  own: 备用的那个很卑微 | 最怕钉子

安全带:
  is: protect fasten rules long important modern
  brings: 系, 扣, 勒, 副驾, 扣分, 滴滴, 飞机, 斜, 咔哒, 保命, 车, 出门, 路上
  own: 不弄好车会一直叫 | 斜挎在胸前

后视镜:
  is: glass fragile modern important common pair
  brings: 倒车, 盲区, 看后面, 变道, 折叠, 刮, 补妆, 调, 耳朵, 挂件, 车, 出门, 路上
  own: 像车的两只耳朵 | 不用回头也能看

车牌:
  is: numbers metal square flat modern important
  brings: 摇号, 尾号, 限行, 京a, 蓝, 绿, 888, 套, 遮挡, 拍, 车, 出门, 路上
  own: 大城市得摇号 | 开头是省的简称

导航:
  is: trip phone info handy modern online hightech
  brings: 高德, 路线, 掉头, 语音, 志玲, 偏航, 目的地, 路痴, 定位, 前方, 车, 出门, 路上
  own: 总说已为你重新规划 | 路痴的救星

地图:
  is: trip info pictures ancient handy paper
  brings: 比例尺, 路线, 藏宝, 上北下南, 找路, 高德, 尿床, 标记, 车, 出门, 路上, 世界, 公鸡
  own: 上北下南 | 小孩尿床也叫画它

指南针:
  is: trip spin ancient small carry outdoor
  brings: 方向, 四大发明, 磁, 司南, 迷路, 航海, 北, 罗盘, 野外, 红头, 车, 出门, 路上
  own: 四大发明之一 | 永远认准一个方向

行李箱:
  is: trip container wheels handle openshut square daily
  brings: 托运, 拉杆, 寸, 收拾, 超重, 转盘, 登机, 万向轮, 塞, 出差, 车, 出门, 路上
  own: 得坐上去才合得上 | 在转盘上等它

帐篷:
  is: trip live outdoor cloth handy carry
  brings: 露营, 搭, 睡袋, 地钉, 野外, 防潮垫, 天幕, 收, 星空, 拉链, 车, 出门, 路上
  own: 搭起来容易收起来难 | 能背着走的房

睡袋:
  is: trip sleep warmth soft cloth long
  brings: 露营, 钻, 拉链, 蚕蛹, 羽绒, 帐篷, 卷, 裹, 户外, 木乃伊, 车, 出门, 路上
  own: 钻进去像条毛毛虫 | 野外的被窝

救生衣:
  is: trip protect emergency orange float lightweight
  brings: 船, 漂流, 浮, 哨, 充气, 座椅下, 落水, 马甲, 泡沫, 扣, 车, 出门, 路上
  own: 穿上就沉不下去 | 飞机座位底下有

降落伞:
  is: protect emergency cloth thrill openshut falls
  brings: 跳, 打开, 空降, 绳, 高空, 备用, 吃鸡, 伞兵, 飘, 差评, 车, 出门, 路上
  own: 据说从来没有差评 | 打不开就完了

望远镜:
  is: eyes glass held outdoor carry handy
  brings: 看远, 天文, 双筒, 演唱会, 倍, 观鸟, 哈勃, 调焦, 星星, 偷看, 车, 出门, 路上
  own: 山顶票观众必备 | 反过来看东西变小

护照:
  is: trip document carry important small paper formal numbers
  brings: 出国, 签证, 盖章, 海关, 红本, 过期, 免签, 照片, 十年, 大使馆, 车, 出门, 路上
  own: 章越多越有面子 | 在国外丢了最麻烦

签证:
  is: trip document important formal paid serious booking
  brings: 大使馆, 拒, 面, 免, 落地, 出国, 材料, 申根, 过期, 流水, 车, 出门, 路上
  own: 可能会被拒 | 是别的国家点的头

驾照:
  is: document exam carry important small numbers
  brings: 科目二, 扣分, 12分, 驾校, c1, 本, 吊销, 实习, 挂科, 换证, 车, 出门, 路上
  own: 一年只有十二分 | 很多人拿了就没用过

车票:
  is: trip document paid numbers small booking important
  brings: 抢, 12306, 候补, 春运, 退, 改签, 站, 检, 黄牛, 硬座, 车, 出门, 路上
  own: 春运时靠抢 | 没抢到就候补

机票:
  is: trip document pricey numbers booking important paid
  brings: 特价, 航班, 改签, 经济舱, 往返, 登机牌, 携程, 燃油费, 退, 红眼, 车, 出门, 路上
  own: 价格一天变几回 | 打折的不让退

明信片:
  is: trip paper pictures contact flat square gift write
  brings: 寄, 邮票, 风景, 邮戳, 地址, 纪念, 祝福, 手写, 丢, 远方, 车, 出门, 路上
  own: 人都回来了它还没到 | 内容谁都能看见

纪念品:
  is: trip gift paid variety decor regional shopping
  brings: 景区, 冰箱贴, 义乌, 钥匙扣, 伴手礼, 特产, 吃灰, 文创, 宰客, 留念, 车, 出门, 路上
  own: 全国景区都长一样 | 多半来自义乌

堵车:
  is: annoying street slow lengthy urban anyone
  brings: 早高峰, 红, 喇叭, 迟到, 一动不动, 加塞, 高架, 长龙, 路怒, 国庆, 出门, 路上, 走
  own: 地图上一片红 | 迟到的万能借口

安检:
  is: activity queue rules serious brief trip
  brings: 扫描, 传送带, 打火机, 喝一口, 抬手, 转身, 地铁, 违禁, 充电宝, 滴, 出门, 路上, 走
  own: 让你把水喝一口 | 张开双臂转个身

迷路:
  is: activity nervous anyone annoying outdoor passes
  brings: 路痴, 导航, 问, 方向, 绕圈, 东南西北, 森林, 走丢, 鬼打墙, 找不到, 出门, 路上, 走
  own: 怎么又走回这儿了 | 分不清东南西北

露营:
  is: activity outdoor weekend relax youth photo trip
  brings: 帐篷, 篝火, 星空, 天幕, 烧烤, 睡袋, 蚊子, 草地, 装备, 野外, 出门, 路上, 走
  own: 花大钱去野外过夜 | 半天都在搭东西

自驾游:
  is: activity weekend scenic lengthy paid trip
  brings: 开车, 加油, 后备箱, 高速, 路线, 想停就停, 服务区, 租车, 轮流, 出门, 路上, 走, 318
  own: 想停哪就停哪 | 司机最累

出差:
  is: activity office hardwork booking adult lengthy anyone
  brings: 报销, 酒店, 高铁, 客户, 补贴, 行李箱, 外地, 发票, 公费, 见, 出门, 路上, 走
  own: 去了很多城市却没玩过 | 回来要贴发票

春运:
  is: newyear crowd queue family chinese annoying
  brings: 抢票, 回家, 火车, 迁徙, 大包小包, 12306, 站票, 返乡, 候补, 人山人海, 出门, 路上, 走
  own: 一年一度的大迁徙 | 一票难求

度蜜月:
  is: activity couple wedding duo happy pricey photo trip
  brings: 新婚, 马尔代夫, 海岛, 婚假, 旅行, 甜, 二人世界, 酒店, 套房, 巴厘岛, 出门, 路上, 走
  own: 办完喜事就出发 | 马尔代夫很热门

徒步:
  is: activity outdoor sweat scenic foot healthy trip
  brings: 背包, 登山杖, 驴友, 公里, 水泡, 路线, 穿越, 冲锋衣, 山野, 走, 出门, 路上
  own: 全程只靠两条腿 | 同伴互称驴友

漂流:
  is: activity water summer thrill wet ticket outdoor trip
  brings: 皮筏, 水枪, 救生衣, 峡谷, 湿透, 瓶, 打水仗, 激流, 鲁滨逊, 瓢, 出门, 路上, 走
  own: 没人能干着上岸 | 陌生人也互相泼水

放大镜:
  is: eyes held glass
  brings: 变大, 聚光, 老人, 侦探

显微镜:
  is: eyes learn
  brings: 细胞, 实验室, 载玻片, 微小

灯塔:
  is: building outdoor tall sea light
  brings: 海边, 指路, 船, 发光, 高

汽车:
  is: vehicle road wheels modern
  brings: 四个轮子, 加油, 驾照, 私家车

滑板车:
  is: street wheels modern kids foot
  brings: 单脚蹬, 小孩, 把手, 站着

航母:
  is: sea big huge weapon
  brings: 甲板, 战斗机, 辽宁, 巨大

信封:
  is: flat square paper
  brings: 邮票, 地址, 寄, 封口

邮票:
  is: flat paper small
  brings: 贴, 集, 齿孔, 乡愁
