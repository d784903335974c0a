手机:
  is: gadget screen charge carry everyday contact addictive electric modern
  brings: 苹果, 华为, 打电话, 刷, 贴膜, 低头, 信号, 没电, 拍照, 摔, 电, 用, 买
  says: gadget=是电子产品 | screen=有块屏幕 | charge=得经常充电 | carry=走哪带到哪 | everyday=天天都离不开 | contact=能用来联系人 | addictive=一拿起来就放不下 | electric=没电就歇菜 | modern=古代没这东西
  own: 睡前最后放下的 | 不在身边就心慌 | 躺着用容易砸脸 | 找不到了让人打一下
电脑:
  is: gadget screen office pricey buttons desk electric modern
  brings: 键盘, 鼠标, 开机, 死机, 蓝屏, 联想, 重启, 游戏, 主机, 显卡, 电, 用, 买
  says: gadget=算数码产品 | screen=有块屏幕 | office=上班少不了 | pricey=好的不便宜 | buttons=配着好多按键 | desk=一般放桌上 | electric=得插上才能用 | modern=古代没这东西
  own: 出问题先重启 | 一蓝屏就完了 | 以前上这课要穿鞋套 | 爸妈回家先摸它烫不烫
平板:
  is: gadget screen charge flat video square carry electric modern
  brings: ipad, 追剧, 网课, 盖泡面, 手写笔, 生产力, 爱奇艺, 触屏, 画画, 支撑, 电, 用, 买
  says: gadget=是电子产品 | screen=有块屏幕 | charge=得经常充电 | flat=薄薄一片 | video=看剧挺合适 | square=方方正正的 | carry=能带着出门 | electric=没电就歇菜 | modern=古代没这东西
  own: 买前生产力买后看剧 | 盖泡面正合适 | 配的笔还得另花钱 | 塞给孩子就安静了
电子书:
  is: gadget screen charge reading flat carry electric modern
  brings: kindle, 墨水屏, 阅读器, 泡面, 护眼, 翻页, 下载, 吃灰, 书库, txt, 电, 用, 买
  says: gadget=算数码产品 | screen=得看屏幕 | charge=隔一阵得充一回 | reading=是拿来读的 | flat=薄薄一片 | carry=能随身带着 | modern=古代没这东西
  own: 屏幕像纸一样 | 最后都用来盖泡面 | 翻页时会闪一下 | 装一千本也不变沉
智能手表:
  is: gadget screen charge worn hand time electric modern
  brings: 心率, 步数, 小天才, 苹果, 睡眠, 表带, 手环, 提醒, 运动, 碰一碰, 电, 用, 买
  says: gadget=是电子产品 | screen=有块小屏幕 | charge=得经常充电 | worn=是戴着的 | hand=在腕子附近 | time=可以看时间 | electric=没电就歇菜 | modern=古代没这东西
  own: 会提醒你该站起来 | 小学生靠它交朋友 | 知道你昨晚睡得咋样 | 随时给你测心率
耳机:
  is: gadget music worn carry head pair electric modern
  brings: 蓝牙, 降噪, 听歌, airpods, 丢一只, 缠, 入耳, 漏音, 分你一半, 头戴, 电, 用, 买
  says: gadget=是电子产品 | music=听歌用得上 | worn=是戴着的 | carry=能随身带着 | head=用在脖子以上 | pair=分左右两边 | electric=没电不出声 | modern=古代没这东西
  own: 戴上就是别理我 | 容易只剩一边 | 有线的放兜里必打结 | 上学时和同桌一人一半
音箱:
  is: gadget music loud home buttons brands electric modern
  brings: 蓝牙, 低音炮, 外放, 小爱, 广场舞, 喇叭, 音量, 扰民, 环绕, jbl, 电, 用, 买
  says: gadget=是电子产品 | music=听歌用得上 | loud=动静可以很大 | home=好多人家里有 | buttons=上面有按钮 | brands=牌子特别多 | electric=没电不出声 | modern=古代没这东西
  own: 开大了邻居会敲门 | 广场舞少不了 | 有的喊一声会答应 | 带低炮的震得地板抖
相机:
  is: gadget camera pricey buttons trip held electric modern
  brings: 单反, 镜头, 快门, 佳能, 索尼, 胶卷, 对焦, 三脚架, 穷三代, 闪光灯, 电, 用, 买
  says: gadget=是电子产品 | camera=能用来拍东西 | pricey=好的不便宜 | buttons=上面好多按键 | trip=旅游时常带 | held=拿在手里用 | electric=没电就歇菜 | modern=古代没这东西
  own: 玩它穷三代 | 镜头比本体还贵 | 以前得装胶卷 | 大爷扛着它去打鸟
拍立得:
  is: gadget camera youth buttons held electric modern
  brings: 相纸, 甩, 白边, 即时, 富士, 一张, 显影, 闪光, 贵, 曝光, 电, 用, 买
  says: gadget=算个电子产品 | camera=前面有个镜头 | youth=年轻人喜欢 | buttons=上面有按钮 | held=拿在手里用 | electric=需要装电池 | modern=古代没这东西
  own: 按一下就吐出来 | 每张都是绝版 | 总忍不住甩一甩 | 人影是慢慢浮出来的
摄像头:
  is: gadget camera common electric modern wall
  brings: 监控, 录像, 探头, 违章, 死角, 针孔, 回放, 坏了, 视频, 红点, 电, 用, 买
  says: gadget=是电子产品 | camera=能用来拍东西 | common=现在到处都是 | electric=没电就歇菜 | modern=古代没这东西 | wall=常装在墙上
  own: 关键时刻总是坏的 | 一直默默盯着你 | 司机见了就减速 | 上班时用它看家里的猫
无人机:
  is: gadget fly camera charge hightech pricey electric modern
  brings: 大疆, 航拍, 遥控, 炸机, 禁飞, 表演, 螺旋桨, 悬停, 编队, 俯瞰, 电, 用, 买
  says: gadget=是电子产品 | fly=能飞上天 | camera=能用来拍东西 | charge=得经常充电 | hightech=挺高科技的 | pricey=好的不便宜 | electric=没电就歇菜 | modern=古代没这东西
  own: 给你上帝视角 | 掉下来叫炸了 | 上千台能在夜空摆图案 | 大疆的最出名
投影仪:
  is: gadget light video office indoor electric modern
  brings: 幕布, 白墙, 家庭影院, ppt, 关灯, 对焦, 极米, 流明, 会议, 大屏, 电, 用, 买
  says: gadget=是电子产品 | light=它会发光 | video=能用来看片 | office=会议室里常见 | indoor=一般在室内 | electric=得插电 | modern=古代没这东西
  own: 有面白墙就行 | 拉上窗帘才清楚 | 有人走过就挡出个黑脑袋 | 常配一块能升降的幕布
打印机:
  is: gadget office computer buttons desk square electric modern
  brings: 卡纸, 墨盒, 复印, a4, 双面, 硒鼓, 惠普, 扫描, 缺纸, 彩色, 电, 用, 买
  says: gadget=是电子产品 | office=办公室里常见 | computer=一般连着电脑 | buttons=上面有按键 | desk=常放在桌上 | square=方方正正的 | electric=得插电 | modern=古代没这东西
  own: 越着急越卡纸 | 耗材比本体贵 | 刚吐出来的还热乎 | 分激光和喷墨
键盘:
  is: gadget computer buttons desk sound square office electric modern
  brings: 打字, 机械, 侠, 空格, 回车, 敲, 跪, 青轴, 字母, 快捷键, 电, 用, 买
  says: gadget=是电子产品 | computer=配着电脑用 | buttons=上面能按的很多 | desk=一般放桌上 | sound=用起来有声音 | square=是长方形的 | office=上班少不了 | electric=得通电才行 | modern=古代没这东西
  own: 网上有种侠靠它 | 字母不按顺序排 | 倒过来能磕出饼干渣 | 犯了错回家得跪它
鼠标:
  is: gadget computer buttons desk small office electric modern
  brings: 点击, 左键, 右键, 滚轮, 光标, 垫, 无线, 双击, 罗技, 拖, 电, 用, 买
  says: gadget=是电子产品 | computer=配着电脑用 | buttons=上面有按键 | desk=一般放桌上 | small=个头不大 | office=上班少不了 | electric=得通电才行 | modern=古代没这东西
  own: 名字里有只动物 | 整天被人按着滑 | 老式的肚里有颗球 | 底下常铺块垫子
路由器:
  is: gadget online home important plastic common electric modern
  brings: wifi, 天线, 信号, 重启, 穿墙, 密码, 网线, 闪灯, 蹭网, 宽带, 电, 用, 买
  says: gadget=是电子产品 | online=跟上网有关 | home=家家都有 | important=没了可不行 | plastic=外壳是塑料的 | common=太常见了 | electric=得插电 | modern=古代没这东西
  own: 头上竖着几根天线 | 卡了就拔掉重插 | 都吹自己能穿墙 | 在角落里常年闪着小灯
游戏机:
  is: gadget fun buttons addictive kids youth electric modern screen
  brings: switch, 手柄, 小霸王, ps5, 卡带, 任天堂, 街机, 投币, 马里奥, 掌机, 电, 用, 买
  says: gadget=是电子产品 | fun=特别能打发时间 | buttons=有好多按键 | addictive=一碰就停不下来 | kids=小孩特别想要 | youth=年轻人喜欢 | electric=没电就歇菜 | modern=古代没这东西 | screen=得盯着屏幕
  own: 当年打着学习的名义买 | 卡带不灵吹一吹 | 任天堂靠它发家 | 有人骗老婆说是路由器
收音机:
  is: gadget sound retro elders buttons electric modern
  brings: 电台, 调频, 天线, 广播, 评书, 沙沙, fm, 半导体, 爷爷, 频道, 电, 用, 买
  says: gadget=是电子产品 | sound=能出声 | retro=很有年代感 | elders=老人家喜欢 | buttons=上面有按钮 | electric=没电就歇菜 | modern=古代没这东西
  own: 要拉出天线找台 | 只闻其声不见其人 | 爷爷靠它听评书 | 没调准就沙沙响
对讲机:
  is: gadget contact sound held buttons charge electric modern
  brings: 收到, over, 频道, 保安, 呼叫, 按住, 天线, 工地, 滋滋, 完毕, 电, 用, 买
  says: gadget=是电子产品 | contact=能用来联系人 | sound=能出声 | held=拿在手里用 | buttons=上面有按键 | charge=得充电 | electric=没电就歇菜 | modern=古代没这东西
  own: 说完要加一句完毕 | 不能两边同时说 | 保安人手一个 | 得调到同一个频道
座机:
  is: gadget contact sound retro buttons desk electric modern
  brings: 电话, 听筒, 拨号, 区号, 铃, 占线, 卷线, 分机, 来电显示, 前台, 电, 用, 买
  says: gadget=算电子产品 | contact=能用来联系人 | sound=它会响 | retro=很有年代感 | buttons=上面有按键 | desk=一般放桌上 | electric=得通电才行 | modern=古代没这东西
  own: 被一根卷卷的线拴着 | 响了不知道找谁 | 打外地得加区号 | 没放好就一直占线
MP3:
  is: gadget music retro carry small charge schooldays electric modern
  brings: 听歌, 下载, 耳机, 随身听, 周杰伦, 内存, 歌词, 没收, 格式, 单曲循环, 电, 用, 买
  says: gadget=是电子产品 | music=听歌用得上 | retro=很有年代感 | carry=能揣兜里 | small=个头很小 | charge=得充电 | schooldays=上学那会儿很火 | electric=没电就歇菜 | modern=古代没这东西
  own: 上学时藏袖子里听 | 只装得下几十首 | 跟爸妈说是为了学英语 | 换歌得去网吧下载
机器人:
  is: gadget hightech metal charge tv help electric modern
  brings: 人工智能, 瓦力, 机械, 程序, 取代, 舞, 终结者, 三定律, 客服, 仿生, 电, 用, 买
  says: gadget=里面全是电路 | hightech=科技含量很高 | metal=多半是金属的 | charge=得充电 | tv=电视上常见 | help=能帮着干活 | electric=没电就歇菜 | modern=古代没这东西
  own: 验证码总怀疑我是它 | 跳舞一顿一顿的 | 在酒店会自己坐电梯 | 上春晚转过手绢
VR眼镜:
  is: gadget hightech worn eyes video fun head electric modern
  brings: 虚拟现实, 沉浸, 晕, 元宇宙, 头显, 手柄, 3d, 体验, 撞墙, 全景, 电, 用, 买
  says: gadget=是电子产品 | hightech=挺高科技的 | worn=是戴着的 | eyes=跟看东西有关 | video=里面有画面 | fun=主要是拿来玩 | head=用在头上 | electric=没电就歇菜 | modern=古代没这东西
  own: 旁人看你像在抓空气 | 戴上就换了个世界 | 玩久了容易晕 | 站在平地也吓得腿软
充电宝:
  is: gadget phone charge carry square handy electric modern
  brings: 毫安, 共享, 没电, 安检, 砖头, 借, 怪兽, 续命, 快充, 归还, 电, 用, 买
  says: gadget=算数码产品 | phone=是手机的好搭档 | charge=用完得插上一晚 | carry=出门常带着 | square=多半方方的 | handy=有它方便多了 | modern=古代没这东西
  own: 出门的安全感 | 借了容易忘还 | 坐飞机不能托运 | 按毫安比大小
U盘:
  is: gadget store-data computer carry office handy modern
  brings: 拷贝, 插, 丢, 病毒, 弹出, 32g, 金士顿, 打印店, 格式化, 反了, 电, 用, 买
  says: gadget=是电子产品 | store-data=能存东西 | computer=配着电脑用 | carry=能揣兜里 | office=上班用得到 | handy=挺方便的 | modern=古代没这东西
  own: 总要插三次才对 | 常被忘在打印店 | 拔之前要安全弹出 | 谍战片里都在抢它
硬盘:
  is: gadget store-data computer square fragile important modern
  brings: 固态, 机械, 备份, 坏道, c盘, 学习资料, 分区, 恢复, 电, 用, 买, 1t, 移动
  says: gadget=是电子产品 | store-data=能存好多东西 | computer=配着电脑用 | square=方方正正的 | fragile=挺怕摔 | important=对我特别重要 | modern=古代没这东西
  own: 装满了学习资料 | 坏了最心疼里面的东西 | 分机械和固态 | 快满了就变红
充电器:
  is: modern phone electric plastic daily small carry everyday
  brings: 插头, 快充, 瓦, 借, 发烫, 原装, 忘带, 插座, 五福一安, 头, 手机, 电, 用
  says: modern=古代没这东西 | phone=是手机的好搭档 | electric=得找个插座 | plastic=外壳是塑料的 | daily=算是必需品 | small=个头不大 | carry=出门常带着 | everyday=天天都要用
  own: 退房时最容易落下 | 有的新机不送了 | 瓦数越高越快 | 个头大的一个占俩孔
数据线:
  is: modern phone long daily carry cheap everyday
  brings: 充电, 接口, typec, 断, 缠, 苹果, 接触不良, 传输, 破皮, 一米, 手机, 电, 用
  says: modern=古代没这东西 | phone=是手机的好搭档 | long=细细长长的 | daily=算是必需品 | carry=出门常带着 | cheap=花不了几个钱 | everyday=天天都要用
  own: 总从接头处坏 | 得摆个角度才管用 | 借之前先问是啥口 | 躺床上总嫌它短一截
电池:
  is: modern small disposable store daily cheap important
  brings: 五号, 七号, 南孚, 正负极, 遥控器, 咬, 回收, 漏液, 锂, 续航, 手机, 电, 用
  says: modern=古代没这东西 | small=个头不大 | disposable=用完就得换 | store=超市里有卖 | cheap=花不了几个钱 | important=没它好多东西不转
  own: 分五号七号 | 没劲了有人咬一咬 | 装反了就不干活 | 遥控器肚里有两节
手机壳:
  is: modern phone protect variety plastic cheap everyday
  brings: 防摔, 透明, 发黄, 硅胶, 换, 图案, 情侣, 磨砂, 裸奔, 塞钱, 手机, 电, 用
  says: modern=古代没这东西 | phone=刷视频时总摸着它 | protect=能起保护作用 | variety=款式特别多 | plastic=好多是塑料的 | cheap=花不了几个钱 | everyday=天天都接触
  own: 换个它就像换了新的 | 透明的会发黄 | 背后常夹一百块钱 | 摘了才发现原来这么薄
钢化膜:
  is: modern phone protect clear glass flat cheap fragile
  brings: 贴, 气泡, 天桥, 碎, 防窥, 屏幕, 灰, 九块九, 对齐, 祖传, 手机, 电, 用
  says: modern=古代没这东西 | phone=是手机的好搭档 | protect=能起保护作用 | clear=是透明的 | glass=是玻璃做的 | flat=薄薄一片 | cheap=花不了几个钱 | fragile=一摔就裂
  own: 最怕里面有气泡 | 碎了是替人挡灾 | 天桥上有人专门干这个 | 有一种能防偷看
自拍杆:
  is: modern phone camera long held trip carry
  brings: 伸缩, 合影, 蓝牙, 景区, 举, 支架, 角度, 游客, 直播, 三脚架, 手机, 电, 用
  says: modern=古代没这东西 | phone=配着手机用 | camera=照相时用得上 | long=长长的一根 | held=拿在手里用 | trip=旅游时常带 | carry=能放包里
  own: 相当于胳膊变长了 | 合影不用求路人 | 好多博物馆不让用 | 一节一节能缩回去
光盘:
  is: modern round flat retro store-data plastic fragile
  brings: dvd, cd, 碟, 刻录, 划痕, 盗版, 影碟机, 行动, 彩虹, 租, 手机, 电, 用
  says: modern=古代没这东西 | round=圆圆的 | flat=薄薄一片 | retro=很有年代感 | store-data=能存东西 | plastic=是塑料做的 | fragile=一掰就坏
  own: 划花了就卡 | 吃饭不浪费也叫这个 | 背面能照出彩虹 | 旧的挂起来吓鸟
磁带:
  is: modern retro music plastic square small schooldays
  brings: 录音机, 倒带, 铅笔, ab面, 英语听力, 随身听, 绞, 复读机, 卡, 翻录, 手机, 电, 用
  says: modern=古代没这东西 | retro=很有年代感 | music=听歌用得上 | plastic=外壳是塑料的 | square=方方正正的 | small=个头不大 | schooldays=上学那会儿很熟
  own: 能用铅笔卷回去 | 听完要翻面 | 英语老师拎着机器来放 | 绞了能扯出一地
芯片:
  is: modern tiny hightech important square flat computer phone
  brings: 半导体, 光刻机, 纳米, cpu, 卡脖子, 硅, 麒麟, 英特尔, 台积电, 集成, 手机, 电, 用
  says: modern=古代没这东西 | tiny=就那么一小点 | hightech=科技含量特别高 | important=没了可不行 | square=方方正正的 | flat=薄薄的 | computer=电脑里少不了 | phone=手机里也有
  own: 按纳米比高低 | 指甲盖大却卡脖子 | 原料说到底是沙子 | 造它得有光刻机
卫星:
  is: modern space hightech spin metal sky
  brings: 北斗, 发射, 轨道, 定位, 东方红, 信号, 云图, 锅, 太阳能板, 遥感, 手机, 电, 用
  says: modern=人造的近代才有 | space=让我想到太空 | hightech=科技含量很高 | spin=一直在转 | metal=好多部件是金属 | sky=在天上
  own: 绕着我们一圈圈转 | 导航得靠它 | 咱们第一颗会唱东方红 | 月亮其实也算一颗
微信:
  is: app contact everyday social allages phone online modern
  brings: 朋友圈, 红包, 语音, 扫一扫, 群, 腾讯, 拉黑, 公众号, 撤回, 拍一拍, 手机, 打开, 用
  says: app=是个软件 | contact=能用来联系人 | everyday=天天都要用 | social=人际往来靠它 | allages=老少都在用 | phone=手机上都装着 | online=得联网才行 | modern=古代没这东西
  own: 最怕六十秒语音 | 开屏是个小人看地球 | 手一抖就拍了拍领导 | 撤回只有两分钟
QQ:
  is: app contact social retro schooldays member phone online modern
  brings: 企鹅, 空间, 等级, 太阳, 隐身, 黄钻, 滴滴滴, 号, 农场, 火星文, 手机, 打开, 用
  says: app=是个软件 | contact=能用来联系人 | social=能认识不少人 | retro=很有年代感 | schooldays=上学那会儿天天用 | member=可以开会员 | online=得联网才行 | modern=古代没这东西
  own: 等级用星星月亮太阳 | 空间里全是黑历史 | 有人上线就咳嗽敲门 | 号码越短越有面子
支付宝:
  is: app money blue password handy shopping phone online modern
  brings: 花呗, 蚂蚁森林, 余额, 扫码, 到账, 马云, 集五福, 转账, 芝麻, 偷能量, 手机, 打开, 用
  says: app=是个软件 | money=跟钱分不开 | blue=图标是蓝的 | password=得设密码 | handy=特别方便 | shopping=买东西用得上 | phone=手机上都装着 | online=得联网才行 | modern=古代没这东西
  own: 能在里面种树 | 过年要集五个字 | 到账了会大声报数 | 还能在里面喂小鸡
淘宝:
  is: app shopping addictive money phone online modern
  brings: 购物车, 双十一, 亲, 包邮, 店铺, 马云, 买家秀, 剁手, 好评, 旺旺, 手机, 打开, 用
  says: app=是个软件 | shopping=买东西会想到 | addictive=一逛就停不下来 | money=特别费钱 | phone=手机上都装着 | online=得联网才行 | modern=古代没这东西
  own: 号称万能 | 里面人人叫你亲 | 双十一是它带起来的 | 图标是橙色的
京东:
  is: app shopping money member phone online modern
  brings: 自营, 次日达, 刘强东, 618, 狗, 物流, 白条, 家电, plus, 正品, 手机, 打开, 用
  says: app=是个软件 | shopping=购物时会想到 | money=用它就得花钱 | member=可以开会员 | online=得联网才行 | modern=古人可没用过
  own: 上午下单下午到 | 标志是只小白狗 | 买家电我先看它 | 老板管员工叫兄弟
拼多多:
  is: app shopping cheap money divisive phone online modern
  brings: 砍一刀, 百亿补贴, 九块九, 拼单, 仅退款, 助力, 提现, 包邮, 差一点, 团, 手机, 打开, 用
  says: app=是个软件 | shopping=买东西会想到 | cheap=主打一个便宜 | money=跟钱分不开 | divisive=有人爱有人嫌 | online=得联网才行 | modern=古代没这东西
  own: 总差最后一刀 | 久不联系的人为它找你 | 总说我是最幸运的人 | 动不动就百亿补贴
闲鱼:
  is: app shopping money phone online modern
  brings: 二手, 转卖, 砍价, 闲置, 刀, 自提, 九成新, 前男友送, 面交, 捡漏, 手机, 打开, 用
  says: app=是个软件 | shopping=买东西会想到 | money=跟钱分不开 | online=得联网才行 | modern=古代没这东西
  own: 不要的东西挂上去 | 一开口就砍一半 | 个个都说九九新 | 理由总是老婆不让留
美团:
  is: app dine handy member phone online modern
  brings: 外卖, 袋鼠, 骑手, 团购, 红包, 满减, 耳朵, 配送, 单车, 券, 手机, 打开, 用
  says: app=是个软件 | dine=饿了会想到 | handy=特别方便 | member=可以开会员 | phone=手机上都装着 | online=得联网才行 | modern=古代没这东西
  own: 标志是只袋鼠 | 一到饭点就打开 | 满街黄衣服都是它的人 | 结账前先看看有没有券
抖音:
  is: app video addictive fun everyday phone online modern
  brings: 短视频, 刷, 直播, 神曲, 网红, 点赞, 算法, 带货, 上滑, 字节, 手机, 打开, 用
  says: app=是个软件 | video=里面全是视频 | addictive=一打开就停不下来 | fun=特别能打发时间 | everyday=好多人天天用 | phone=手机上都装着 | online=得联网才行 | modern=古代没这东西
  own: 一划就是两小时 | 神曲制造机 | 说要记录美好生活 | 海外版也特别火
快手:
  is: app video addictive fun allages phone online modern
  brings: 老铁, 666, 短视频, 直播, 双击, 土味, 农村, 极速版, 东北, 喊麦, 手机, 打开, 用
  says: app=是个软件 | video=里面全是视频 | addictive=一打开就停不下来 | fun=特别能打发时间 | allages=老少都在用 | phone=掏出来就能刷 | online=得联网才行 | modern=古代没这东西
  own: 里面都叫老铁 | 双击六六六 | 东北主播特别多 | 长辈用极速版攒金币
B站:
  is: app video youth member fun phone online modern
  brings: 弹幕, up主, 一键三连, 二次元, 鬼畜, 番剧, 投币, 小电视, 大会员, 下次一定, 手机, 打开, 用
  says: app=是个软件 | video=里面全是视频 | youth=年轻人用得多 | member=可以开会员 | fun=特别能打发时间 | online=得联网才行 | modern=古代没这东西
  own: 观众总说下次一定 | 入会要先答题 | 都在求一键三连 | 标志是个小电视
微博:
  is: app info social fun phone online modern
  brings: 热搜, 吃瓜, 明星, 超话, 转发, 大v, 新浪, 崩了, 评论, 官宣, 手机, 打开, 用
  says: app=是个软件 | info=能知道不少事 | social=能跟人互动 | fun=挺能打发时间 | online=得联网才行 | modern=古代没这东西
  own: 明星一出事它就崩 | 吃瓜第一现场 | 标志是只大眼睛 | 粉丝天天去超话签到
小红书:
  is: app info youth women photo red phone online modern
  brings: 种草, 笔记, 攻略, 姐妹, 避雷, 滤镜, 穿搭, 博主, 探店, 薯, 手机, 打开, 用
  says: app=是个软件 | info=能查到不少东西 | youth=年轻人用得多 | women=女生用得多 | photo=里面美照特别多 | red=图标颜色很喜庆 | online=得联网才行 | modern=古代没这东西
  own: 出门前先上去查攻略 | 专门给人种草 | 照着去了才知道是滤镜 | 发的东西叫笔记
知乎:
  is: app info blue member phone online modern
  brings: 谢邀, 提问, 回答, 人在美国, 盐选, 高赞, 如何看待, 年薪百万, 编故事, 匿名, 手机, 打开, 用
  says: app=是个软件 | info=能学到不少东西 | blue=图标是蓝的 | member=可以开会员 | online=得联网才行 | modern=古代没这东西
  own: 开头先说谢邀 | 人均刚下飞机 | 总问是种怎样的体验 | 故事看到一半要付费
百度:
  is: app info blue handy free famous phone online modern
  brings: 搜索, 广告, 贴吧, 网盘, 百科, 李彦宏, 看病, 熊掌, 引擎, 手机, 打开, 用, 一下
  says: app=是个软件 | info=能查到不少东西 | blue=标志带蓝色 | handy=挺方便的 | free=用它不花钱 | famous=没人不知道 | online=得联网才行 | modern=古代没这东西
  own: 在上面看病都是绝症 | 不懂就它一下 | 标志是个熊爪印 | 常拿来试试网通不通
网易云:
  is: app music red member youth phone online modern
  brings: 听歌, 评论, emo, 歌单, 日推, 黑胶, 年度报告, 版权, 灰色, 抑郁, 手机, 打开, 用
  says: app=是个软件 | music=跟音乐有关 | red=图标是红的 | member=可以开会员 | youth=年轻人用得多 | online=一般得在线用 | modern=古代没这东西
  own: 评论区比歌还伤感 | 每年给你一份听歌报告 | 收藏的一首首变灰 | 播放时有张黑胶在转
钉钉:
  is: app office contact blue phone online modern
  brings: 打卡, 已读, 网课, 审批, ding, 一星, 考勤, 阿里, 老板, 会议, 手机, 打开, 用
  says: app=是个软件 | office=打工人很熟 | contact=能用来联系人 | blue=图标是蓝的 | online=得联网才行 | modern=古代没这东西
  own: 看没看老板都知道 | 被小学生打过一星 | 快到公司就掏出来打卡 | 一响心里就咯噔一下
美图秀秀:
  is: app looks women youth phone modern
  brings: p图, 磨皮, 瘦脸, 滤镜, 美颜, 拉腿, 修图, 贴纸, 照骗, 拼图, 手机, 打开, 用
  says: app=是个软件 | looks=就为了好看 | women=女生用得多 | youth=年轻人很熟 | modern=古代没这东西
  own: 用过头门框会歪 | 不动刀的整容 | 合照里只顾着修自己 | 腿想要多长有多长
浏览器:
  is: app computer info free handy common phone online modern
  brings: 网页, 搜索, 历史记录, 标签页, 无痕, 收藏夹, 谷歌, ie, 网址, 主页, 手机, 打开, 用
  says: app=是个软件 | computer=电脑上都有 | info=能看到不少东西 | free=用它不花钱 | handy=挺方便的 | common=太常见了 | phone=手机上也有 | online=得联网才好用 | modern=古代没这东西
  own: 历史记录不能给人看 | 标签越开越多 | 都抢着要当默认的 | 有个无痕模式
输入法:
  is: app computer free everyday handy phone modern
  brings: 拼音, 九宫格, 搜狗, 打字, 联想, 五笔, 26键, 词库, 错别字, 皮肤, 手机, 打开, 用
  says: app=是个软件 | computer=电脑上都有 | free=用它不花钱 | everyday=天天都要用 | handy=有它方便多了 | phone=手机上少不了 | modern=古代没这东西
  own: 九键和全键各有一派 | 它记得你说过的话 | 会五笔的越来越少 | 害得我提笔忘字
WiFi:
  is: online important everyday handy modern unseen
  brings: 信号, 蹭, 连, 路由器, 满格, 无线, 断, 热点, 万能钥匙, 卡, 网, 手机, 发
  says: online=跟上网有关 | important=没了浑身难受 | everyday=天天都要用 | handy=特别方便 | modern=古代没这东西 | unseen=看不见摸不着
  own: 到哪都先问它 | 图标像把扇子 | 隔两堵墙就剩一格 | 总怀疑邻居在蹭
流量:
  is: online phone paid everyday important modern unseen
  brings: 套餐, g, 超了, 月底, 不限量, 热点, 5g, 明星, 限速, 运营商, 网, 手机, 发
  says: online=跟上网有关 | phone=手机少不了 | paid=得花钱买 | everyday=天天都在用 | important=没了可不行 | modern=古人不操心这个 | unseen=看不见摸不着
  own: 月底总不够用 | 明星也靠它吃饭 | 超了扣钱特别快 | 当年三十兆能用一个月
蓝牙:
  is: phone handy free common modern unseen
  brings: 配对, 耳机, 连接, 无线, 音箱, 传文件, 断开, 搜索, 设备, 车载, 网, 手机, 发
  says: phone=手机上都有 | handy=挺方便的 | free=用它不花钱 | common=现在很常见 | modern=古代没这东西 | unseen=看不见摸不着
  own: 得先配对 | 名字像口腔出了问题 | 走远十来米就断 | 以前靠它互相传歌
密码:
  is: protect numbers important everyday unseen phone
  brings: 忘记, 找回, 六位, 生日, 123456, 输错, 大小写, 星号, 重置, 锁, 网, 手机, 发
  says: protect=能起保护作用 | numbers=多半有数字 | important=特别重要 | everyday=天天都要用 | unseen=记在脑子里 | phone=手机上常用
  own: 新的不能和旧的一样 | 很多人用生日 | 错三回就给你锁了 | 输进去都变成小星星
验证码:
  is: online numbers phone annoying modern unseen
  brings: 短信, 六位, 60秒, 滑块, 红绿灯, 登录, 别告诉, 看不清, 机器人, 重发, 网, 手机, 发
  says: online=上网常碰到 | numbers=多半是数字 | phone=一般得看手机 | annoying=有时候挺烦 | modern=古代没这东西 | unseen=不是个实在东西
  own: 打死也别告诉别人 | 六十秒后能重来 | 让我找出所有红绿灯 | 几分钟不用就作废
二维码:
  is: online square blackwhite phone handy everyday modern
  brings: 扫, 付款, 加好友, 点餐, 健康, 收款, 方块, 识别, 失效, 马赛克, 网, 手机, 发
  says: online=多半得联网用 | square=方方正正的 | blackwhite=一般有黑有白 | phone=得掏出手机 | handy=特别方便 | everyday=天天都能碰到 | modern=古代没这东西
  own: 你扫我还是我扫你 | 像一块迷宫 | 三个角上各有一个框 | 卖菜大妈也挂着一张
表情包:
  is: online pictures funny youth social modern unseen
  brings: 斗图, 熊猫头, 收藏, 偷, 动图, 聊天, 狗头, 微笑, 沙雕, 中老年, 网, 手机, 发
  says: online=上网常见 | pictures=主要是看图 | funny=好多特别搞笑 | youth=年轻人特别爱 | social=聊天少不了 | modern=古代没这东西 | unseen=不是个实在东西
  own: 不知说啥就发它 | 看见好的就偷 | 熊猫头是常青树 | 长辈的都带闪光玫瑰
朋友圈:
  is: online social phone pictures everyday fun modern unseen
  brings: 点赞, 晒, 三天可见, 屏蔽, 九宫格, 微商, 分组, 文案, 评论, 定位, 网, 手机, 发
  says: online=得联网才行 | social=能看出人缘 | phone=在手机上看 | pictures=里面图特别多 | everyday=我天天都看 | fun=挺能打发时间 | modern=古代没这东西 | unseen=不是个实在东西
  own: 很多人只留三天 | 发之前先分组 | 总想凑齐九宫格 | 点进去只剩一条横线
弹幕:
  is: online youth funny reading modern unseen
  brings: 飘过, 前方高能, b站, 剧透, 护体, 233, 挡脸, 刷屏, 吐槽, 关掉, 网, 手机, 发
  says: online=上网才能见到 | youth=年轻人爱用 | funny=经常特别搞笑 | reading=是一行行的字 | modern=古代没这东西 | unseen=看得见摸不着
  own: 会提醒前方高能 | 多了挡脸 | 从右往左飘过去 | 总有人在里面剧透
热搜:
  is: online info phone modern unseen fun
  brings: 榜, 爆, 微博, 买, 撤, 吃瓜, 话题, 明星, 词条, 网, 手机, 发, 第一
  says: online=上网才能见到 | info=能知道不少事 | phone=手机上就能看 | modern=古代没这东西 | unseen=不是个实在东西 | fun=挺能打发时间
  own: 后面跟个爆字就出大事 | 据说能花钱买 | 明星剪个头发也能上 | 一会儿就被撤了
直播:
  is: online video phone recent fun modern unseen
  brings: 带货, 打赏, 主播, 连麦, 上链接, 翻车, 礼物, 弹幕, pk, 现场, 网, 手机, 发
  says: online=多半得联网 | video=是有画面的 | phone=手机上就能看 | recent=这些年特别火 | fun=挺能打发时间 | modern=古代没这东西 | unseen=看得见摸不着
  own: 翻车了没法剪 | 三二一上链接 | 张口就是家人们 | 榜一大哥最有面子
短视频:
  is: online video phone addictive brief recent modern unseen
  brings: 刷, 抖音, 十五秒, 上滑, bgm, 算法, 停不下, 点赞, 小帅, 剪辑, 网, 手机, 发
  says: online=得联网才行 | video=是有画面的 | phone=手机上就能看 | addictive=一看就停不下来 | brief=一个就一小会儿 | recent=这些年才火的 | modern=古代没这东西 | unseen=看得见摸不着
  own: 说好再看最后一个 | 男主都叫小帅 | 总配同一段魔性笑声 | 地铁上最烦有人外放
短信:
  is: phone contact retro reading modern unseen common
  brings: 验证码, 10086, 群发, 拜年, 垃圾, 70字, 收件箱, 退订, 诈骗, 网, 手机, 发, 一毛
  says: phone=手机上都有 | contact=能用来联系人 | retro=有点年代感 | reading=是一行行的字 | modern=古代没这东西 | unseen=不是个实在东西 | common=谁都收到过
  own: 以前一条一毛 | 现在只剩验证码 | 一条最多七十个字 | 回了退订也没用
邮件:
  is: online contact office formal computer reading modern unseen
  brings: 邮箱, 附件, 抄送, 收件人, 垃圾, 回复, 主题, 艾特, 163, 发送, 网, 手机, 发
  says: online=得联网才行 | contact=能用来联系人 | office=上班常用 | formal=显得比较正式 | computer=多半在电脑上弄 | reading=得点开来读 | modern=电子的近代才有 | unseen=不是个实在东西
  own: 可以抄送领导 | 主题栏别空着 | 发完才发现忘了附上东西 | 地址中间有个圈a
语音:
  is: online contact sound phone handy divisive modern unseen
  brings: 60秒, 按住说话, 转文字, 消息, 方言, 外放, 长辈, 助手, 红点, 听筒, 网, 手机, 发
  says: online=得联网才行 | contact=能用来联系人 | sound=是用来听的 | phone=手机上常用 | handy=用的人挺省事 | divisive=有人爱有人烦 | modern=古人没这条件 | unseen=不是个实在东西
  own: 一长串看着就头大 | 常被转成文字 | 按住说往上滑就取消 | 不小心外放很尴尬
群聊:
  is: online contact social phone everyday modern unseen
  brings: 免打扰, 艾特, 家族, 红包, 潜水, 群主, 踢, 收到, 99+, 退, 网, 手机, 发
  says: online=得联网才行 | contact=能用来联系人 | social=得跟人打交道 | phone=手机上就有 | everyday=天天都有动静 | modern=古代没这东西 | unseen=不是个实在东西
  own: 多半设了免打扰 | 发红包才有人冒泡 | 有个叫相亲相爱一家人 | 一排都在回收到
头像:
  is: online pictures small variety phone unseen
  brings: 换, 自拍, 动漫, 猫, 微信, 圆, 默认, 昵称, 网, 手机, 发, 情侣, 荷花
  says: online=上网的都有 | pictures=就是一张图 | small=小小一个 | variety=什么样的都有 | phone=手机上常见 | unseen=看得见摸不着
  own: 突然换了可能有情况 | 长辈爱用荷花 | 情侣爱用一对的 | 中介的都是西装抱胸
点赞:
  is: online social phone free brief happy modern unseen
  brings: 大拇指, 红心, 朋友圈, 集, 手滑, 之交, 双击, 三连, 取消, 支持, 网, 手机, 发
  says: online=上网常干这个 | social=也算人情往来 | phone=手机上就能弄 | free=一分钱不花 | brief=一秒钟的事 | happy=收到挺开心 | modern=古代没这个 | unseen=不是个实在东西
  own: 手滑了很尴尬 | 最省事的捧场 | 集满几十个能换礼品 | 不是红心就是大拇指
拉黑:
  is: online social phone negative activity modern
  brings: 删除, 红色感叹号, 前任, 屏蔽, 名单, 吵架, 拒收, 绝交, 放出来, 微商, 网, 手机, 发
  says: online=上网才有这事 | social=跟人际关系有关 | phone=手机上就能弄 | negative=一般不是好事 | activity=这事我干过 | modern=古代没这个
  own: 对方会看到红色感叹号 | 吵完架又放出来 | 比删除还绝 | 对付骚扰电话最管用
网购:
  is: online shopping activity addictive handy money modern
  brings: 快递, 下单, 包邮, 退货, 购物车, 剁手, 好评, 七天, 买家秀, 拆, 网, 手机, 发
  says: online=得在线才行 | shopping=就是买东西 | activity=这事我常干 | addictive=特别容易上瘾 | handy=特别方便 | money=不知不觉就花多了 | modern=古代没这个
  own: 付完钱就开始盼 | 实物常和图不一样 | 为了包邮硬凑单 | 七天内可以反悔
网课:
  is: online learn video computer school modern unseen
  brings: 钉钉, 静音, 摄像头, 挂机, 卡了, 连麦, 腾讯会议, 回放, 疫情, 签到, 网, 手机, 发
  says: online=得在线才行 | learn=是为了学东西 | video=是有画面的 | computer=用电脑就行 | school=学校也安排过 | modern=古代没这个 | unseen=看得见摸不着
  own: 被提问就说卡了 | 最怕忘关麦 | 老师被迫当了主播 | 人在被窝号在教室
病毒:
  is: online computer annoying modern unseen anyone
  brings: 杀毒, 木马, 熊猫烧香, 感染, 360, 中毒, 黑客, 传播, 勒索, 防火墙, 网, 手机, 发
  says: online=乱点链接会碰上 | computer=电脑特别怕 | annoying=碰上了真烦 | modern=古人不知道这个 | unseen=肉眼看不见 | anyone=谁都可能碰上
  own: 熊猫烧过香 | 人和电脑都会中招 | 特别会复制自己 | 瑞星小狮子专管它
广告:
  is: annoying tv common modern unseen pictures
  brings: 跳过, 弹窗, 会员, 代言, 植入, 脑白金, 摇一摇, 插播, 洗脑, 关闭, 网, 手机, 发
  says: annoying=多了真烦 | tv=电视上常见 | common=到处都是 | modern=现在比以前多多了 | unseen=不一定是实物 | pictures=多半配着图
  own: 关闭按钮特别小 | 充会员就为躲它 | 手机一晃就跳走了 | 脑白金的最洗脑
人工智能:
  is: online hightech computer recent help modern unseen
  brings: ai, 大模型, 聊天, 取代, 算法, deepseek, 生成, 阿尔法狗, 训练, 智障, 网, 手机, 发
  says: online=多半得联网 | hightech=科技含量特别高 | computer=离不开电脑 | recent=这几年特别火 | help=可以帮不少忙 | modern=古代没这东西 | unseen=看不见摸不着
  own: 会一本正经地胡说 | 大家怕被它抢饭碗 | 下围棋赢了世界冠军 | 画手总多一根指头
截图:
  is: pictures phone computer handy modern unseen common
  brings: 保存, 聊天记录, 证据, 快捷键, 长, 打码, 屏幕, 发群, 相册, 咔嚓, 网, 手机, 发
  says: pictures=出来是张画面 | phone=手机上就能弄 | computer=电脑上也行 | handy=特别方便 | modern=古代没这个 | unseen=不是个实在东西 | common=太常见了
  own: 撤回也来不及了 | 聊天的呈堂证供 | 两个键得同时按 | 连电量都一起暴露了
死机:
  is: computer annoying anyone phone modern negative
  brings: 卡, 蓝屏, 重启, 没保存, 转圈, 黑屏, 无响应, 强制, 大脑, 崩溃, 网, 手机, 发
  says: computer=用电脑会碰上 | annoying=赶上了真烦 | anyone=谁都碰上过 | phone=平板之类的也会 | modern=古人没这烦恼 | negative=不是什么好事
  own: 偏偏还没保存 | 只能长按电源 | 怎么点都没反应 | 脑子转不动也这么说
人脸识别:
  is: camera hightech handy password modern phone
  brings: 刷脸, 解锁, 眨眼, 张嘴, 门禁, 口罩, 支付, 双胞胎, 摇头, 失败, 网, 手机, 发
  says: camera=得对着镜头 | hightech=挺高科技的 | handy=挺方便的 | password=能验证身份 | modern=古代没这个 | phone=手机上就有
  own: 让你眨眼又摇头 | 素颜时怕它不认 | 双胞胎可能蒙混过关 | 戴口罩就容易失灵
