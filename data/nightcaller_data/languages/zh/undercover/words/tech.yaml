手机:
  is: gadget screen charge carry everyday contact addictive electric modern
  brings: 苹果, 华为, 打电话, 刷, 贴膜, 低头, 信号, 没电, 拍照, 摔, 电, 用, 买
  own: 睡前最后放下的 | 不在身边就心慌

电脑:
  is: gadget screen office pricey buttons desk electric modern
  brings: 键盘, 鼠标, 开机, 死机, 蓝屏, 联想, 重启, 游戏, 主机, 显卡, 电, 用, 买
  own: 出问题先重启 | 一蓝屏就完了

平板:
  is: gadget screen charge flat video square carry electric modern
  brings: ipad, 追剧, 网课, 盖泡面, 手写笔, 生产力, 爱奇艺, 触屏, 画画, 支撑, 电, 用, 买
  own: 买前生产力买后看剧 | 盖泡面正合适

电子书:
  is: gadget screen charge reading flat carry electric modern
  brings: kindle, 墨水屏, 阅读器, 泡面, 护眼, 翻页, 下载, 吃灰, 书库, txt, 电, 用, 买
  own: 屏幕像纸一样 | 最后都用来盖泡面

智能手表:
  is: gadget screen charge worn hand time electric modern
  brings: 心率, 步数, 小天才, 苹果, 睡眠, 表带, 手环, 提醒, 运动, 碰一碰, 电, 用, 买
  own: 会提醒你该站起来 | 小学生靠它交朋友

耳机:
  is: gadget music worn carry head pair electric modern
  brings: 蓝牙, 降噪, 听歌, airpods, 丢一只, 缠, 入耳, 漏音, 分你一半, 头戴, 电, 用, 买
  own: 戴上就是别理我 | 容易只剩一边

音箱:
  is: gadget music loud home buttons brands electric modern
  brings: 蓝牙, 低音炮, 外放, 小爱, 广场舞, 喇叭, 音量, 扰民, 环绕, jbl, 电, 用, 买
  own: 开大了邻居会敲门 | 广场舞少不了

相机:
  is: gadget camera pricey buttons trip held electric modern
  brings: 单反, 镜头, 快门, 佳能, 索尼, 胶卷, 对焦, 三脚架, 穷三代, 闪光灯, 电, 用, 买
  own: 玩它穷三代 | 镜头比本体还贵

拍立得:
  is: gadget camera youth buttons held electric modern
  brings: 相纸, 甩, 白边, 即时, 富士, 一张, 显影, 闪光, 贵, 曝光, 电, 用, 买
  own: 按一下就吐出来 | 每张都是绝版

摄像头:
  is: gadget camera common electric modern wall
  brings: 监控, 录像, 探头, 违章, 死角, 针孔, 回放, 坏了, 视频, 红点, 电, 用, 买
  own: 关键时刻总是坏的 | 一直默默盯着你

无人机:
  is: gadget fly camera charge hightech pricey electric modern
  brings: 大疆, 航拍, 遥控, 炸机, 禁飞, 表演, 螺旋桨, 悬停, 编队, 俯瞰, 电, 用, 买
  own: 给你上帝视角 | 掉下来叫炸了

投影仪:
  is: gadget light video office indoor electric modern
  brings: 幕布, 白墙, 家庭影院, ppt, 关灯, 对焦, 极米, 流明, 会议, 大屏, 电, 用, 买
  own: 有面白墙就行 | 拉上窗帘才清楚

打印机:
  is: gadget office computer buttons desk square electric modern
  brings: 卡纸, 墨盒, 复印, a4, 双面, 硒鼓, 惠普, 扫描, 缺纸, 彩色, 电, 用, 买
  own: 越着急越卡纸 | 耗材比本体贵

键盘:
  is: gadget computer buttons desk sound square office electric modern
  brings: 打字, 机械, 侠, 空格, 回车, 敲, 跪, 青轴, 字母, 快捷键, 电, 用, 买
  own: 网上有种侠靠它 | 字母不按顺序排

鼠标:
  is: gadget computer buttons desk small office electric modern
  brings: 点击, 左键, 右键, 滚轮, 光标, 垫, 无线, 双击, 罗技, 拖, 电, 用, 买
  own: 名字里有只动物 | 整天被人按着滑

路由器:
  is: gadget online home important plastic common electric modern
  brings: wifi, 天线, 信号, 重启, 穿墙, 密码, 网线, 闪灯, 蹭网, 宽带, 电, 用, 买
  own: 头上竖着几根天线 | 卡了就拔掉重插

游戏机:
  is: gadget fun buttons addictive kids youth electric modern screen
  brings: switch, 手柄, 小霸王, ps5, 卡带, 任天堂, 街机, 投币, 马里奥, 掌机, 电, 用, 买
  own: 当年打着学习的名义买 | 卡带不灵吹一吹

收音机:
  is: gadget sound retro elders buttons electric modern
  brings: 电台, 调频, 天线, 广播, 评书, 沙沙, fm, 半导体, 爷爷, 频道, 电, 用, 买
  own: 要拉出天线找台 | 只闻其声不见其人

对讲机:
  is: gadget contact sound held buttons charge electric modern
  brings: 收到, over, 频道, 保安, 呼叫, 按住, 天线, 工地, 滋滋, 完毕, 电, 用, 买
  own: 说完要加一句完毕 | 不能两边同时说

座机:
  is: gadget contact sound retro buttons desk electric modern
  brings: 电话, 听筒, 拨号, 区号, 铃, 占线, 卷线, 分机, 来电显示, 前台, 电, 用, 买
  own: 被一根卷卷的线拴着 | 响了不知道找谁

MP3:
  is: gadget music retro carry small charge schooldays electric modern
  brings: 听歌, 下载, 耳机, 随身听, 周杰伦, 内存, 歌词, 没收, 格式, 单曲循环, 电, 用, 买
  own: 上学时藏袖子里听 | 只装得下几十首

机器人:
  is: gadget hightech metal charge tv help electric modern
  brings: 人工智能, 瓦力, 机械, 程序, 取代, 舞, 终结者, 三定律, 客服, 仿生, 电, 用, 买
  own: 验证码总怀疑我是它 | 跳舞一顿一顿的

VR眼镜:
  is: gadget hightech worn eyes video fun head electric modern
  brings: 虚拟现实, 沉浸, 晕, 元宇宙, 头显, 手柄, 3d, 体验, 撞墙, 全景, 电, 用, 买
  own: 旁人看你像在抓空气 | 戴上就换了个世界

充电宝:
  is: gadget phone charge carry square handy electric modern
  brings: 毫安, 共享, 没电, 安检, 砖头, 借, 怪兽, 续命, 快充, 归还, 电, 用, 买
  own: 出门的安全感 | 借了容易忘还

U盘:
  is: gadget store-data computer carry office handy modern
  brings: 拷贝, 插, 丢, 病毒, 弹出, 32g, 金士顿, 打印店, 格式化, 反了, 电, 用, 买
  own: 总要插三次才对 | 常被忘在打印店

硬盘:
  is: gadget store-data computer square fragile important modern
  brings: 固态, 机械, 备份, 坏道, c盘, 学习资料, 分区, 恢复, 电, 用, 买, 1t, 移动
  own: 装满了学习资料 | 坏了最心疼里面的东西

充电器:
  is: modern phone electric plastic daily small carry everyday
  brings: 插头, 快充, 瓦, 借, 发烫, 原装, 忘带, 插座, 五福一安, 头, 手机, 电, 用
  own: 退房时最容易落下 | 有的新机不送了

数据线:
  is: modern phone long daily carry cheap everyday
  brings: 充电, 接口, typec, 断, 缠, 苹果, 接触不良, 传输, 破皮, 一米, 手机, 电, 用
  own: 总从接头处坏 | 得摆个角度才管用

电池:
  is: modern small disposable store daily cheap important
  brings: 五号, 七号, 南孚, 正负极, 遥控器, 咬, 回收, 漏液, 锂, 续航, 手机, 电, 用
  own: 分五号七号 | 没劲了有人咬一咬

手机壳:
  is: modern phone protect variety plastic cheap everyday
  brings: 防摔, 透明, 发黄, 硅胶, 换, 图案, 情侣, 磨砂, 裸奔, 塞钱, 手机, 电, 用
  own: 换个它就像换了新的 | 透明的会发黄

钢化膜:
  is: modern phone protect clear glass flat cheap fragile
  brings: 贴, 气泡, 天桥, 碎, 防窥, 屏幕, 灰, 九块九, 对齐, 祖传, 手机, 电, 用
  own: 最怕里面有气泡 | 碎了是替人挡灾

自拍杆:
  is: modern phone camera long held trip carry
  brings: 伸缩, 合影, 蓝牙, 景区, 举, 支架, 角度, 游客, 直播, 三脚架, 手机, 电, 用
  own: 相当于胳膊变长了 | 合影不用求路人

光盘:
  is: modern round flat retro store-data plastic fragile
  brings: dvd, cd, 碟, 刻录, 划痕, 盗版, 影碟机, 行动, 彩虹, 租, 手机, 电, 用
  own: 划花了就卡 | 吃饭不浪费也叫这个

磁带:
  is: modern retro music plastic square small schooldays
  brings: 录音机, 倒带, 铅笔, ab面, 英语听力, 随身听, 绞, 复读机, 卡, 翻录, 手机, 电, 用
  own: 能用铅笔卷回去 | 听完要翻面

芯片:
  is: modern tiny hightech important square flat computer phone
  brings: 半导体, 光刻机, 纳米, cpu, 卡脖子, 硅, 麒麟, 英特尔, 台积电, 集成, 手机, 电, 用
  own: 按纳米比高低 | 指甲盖大却卡脖子

卫星:
  is: modern space hightech spin metal sky
  brings: 北斗, 发射, 轨道, 定位, 东方红, 信号, 云图, 锅, 太阳能板, 遥感, 手机, 电, 用
  own: 绕着我们一圈圈转 | 导航得靠它

微信:
  is: app contact everyday social allages phone online modern
  brings: 朋友圈, 红包, 语音, 扫一扫, 群, 腾讯, 拉黑, 公众号, 撤回, 拍一拍, 手机, 打开, 用
  own: 最怕六十秒语音 | 开屏是个小人看地球

QQ:
  is: app contact social retro schooldays member phone online modern
  brings: 企鹅, 空间, 等级, 太阳, 隐身, 黄钻, 滴滴滴, 号, 农场, 火星文, 手机, 打开, 用
  own: 等级用星星月亮太阳 | 空间里全是黑历史

支付宝:
  is: app money blue password handy shopping phone online modern
  brings: 花呗, 蚂蚁森林, 余额, 扫码, 到账, 马云, 集五福, 转账, 芝麻, 偷能量, 手机, 打开, 用
  own: 能在里面种树 | 过年要集五个字

淘宝:
  is: app shopping addictive money phone online modern
  brings: 购物车, 双十一, 亲, 包邮, 店铺, 马云, 买家秀, 剁手, 好评, 旺旺, 手机, 打开, 用
  own: 号称万能 | 里面人人叫你亲

京东:
  is: app shopping money member phone online modern
  brings: 自营, 次日达, 刘强东, 618, 狗, 物流, 白条, 家电, plus, 正品, 手机, 打开, 用
  own: 上午下单下午到 | 标志是只小白狗

拼多多:
  is: app shopping cheap money divisive phone online modern
  brings: 砍一刀, 百亿补贴, 九块九, 拼单, 仅退款, 助力, 提现, 包邮, 差一点, 团, 手机, 打开, 用
  own: 总差最后一刀 | 久不联系的人为它找你

闲鱼:
  is: app shopping money phone online modern
  brings: 二手, 转卖, 砍价, 闲置, 刀, 自提, 九成新, 前男友送, 面交, 捡漏, 手机, 打开, 用
  own: 不要的东西挂上去 | 一开口就砍一半

美团:
  is: app dine handy member phone online modern
  brings: 外卖, 袋鼠, 骑手, 团购, 红包, 满减, 耳朵, 配送, 单车, 券, 手机, 打开, 用
  own: 标志是只袋鼠 | 一到饭点就打开

抖音:
  is: app video addictive fun everyday phone online modern
  brings: 短视频, 刷, 直播, 神曲, 网红, 点赞, 算法, 带货, 上滑, 字节, 手机, 打开, 用
  own: 一划就是两小时 | 神曲制造机

快手:
  is: app video addictive fun allages phone online modern
  brings: 老铁, 666, 短视频, 直播, 双击, 土味, 农村, 极速版, 东北, 喊麦, 手机, 打开, 用
  own: 里面都叫老铁 | 双击六六六

B站:
  is: app video youth member fun phone online modern
  brings: 弹幕, up主, 一键三连, 二次元, 鬼畜, 番剧, 投币, 小电视, 大会员, 下次一定, 手机, 打开, 用
  own: 观众总说下次一定 | 入会要先答题

微博:
  is: app info social fun phone online modern
  brings: 热搜, 吃瓜, 明星, 超话, 转发, 大v, 新浪, 崩了, 评论, 官宣, 手机, 打开, 用
  own: 明星一出事它就崩 | 吃瓜第一现场

小红书:
  is: app info youth women photo red phone online modern
  brings: 种草, 笔记, 攻略, 姐妹, 避雷, 滤镜, 穿搭, 博主, 探店, 薯, 手机, 打开, 用
  own: 出门前先上去查攻略 | 专门给人种草

知乎:
  is: app info blue member phone online modern
  brings: 谢邀, 提问, 回答, 人在美国, 盐选, 高赞, 如何看待, 年薪百万, 编故事, 匿名, 手机, 打开, 用
  own: 开头先说谢邀 | 人均刚下飞机

百度:
  is: app info blue handy free famous phone online modern
  brings: 搜索, 广告, 贴吧, 网盘, 百科, 李彦宏, 看病, 熊掌, 引擎, 手机, 打开, 用, 一下
  own: 在上面看病都是绝症 | 不懂就它一下

网易云:
  is: app music red member youth phone online modern
  brings: 听歌, 评论, emo, 歌单, 日推, 黑胶, 年度报告, 版权, 灰色, 抑郁, 手机, 打开, 用
  own: 评论区比歌还伤感 | 每年给你一份听歌报告

钉钉:
  is: app office contact blue phone online modern
  brings: 打卡, 已读, 网课, 审批, ding, 一星, 考勤, 阿里, 老板, 会议, 手机, 打开, 用
  own: 看没看老板都知道 | 被小学生打过一星

美图秀秀:
  is: app looks women youth phone modern
  brings: p图, 磨皮, 瘦脸, 滤镜, 美颜, 拉腿, 修图, 贴纸, 照骗, 拼图, 手机, 打开, 用
  own: 用过头门框会歪 | 不动刀的整容

浏览器:
  is: app computer info free handy common phone online modern
  brings: 网页, 搜索, 历史记录, 标签页, 无痕, 收藏夹, 谷歌, ie, 网址, 主页, 手机, 打开, 用
  own: 历史记录不能给人看 | 标签越开越多

输入法:
  is: app computer free everyday handy phone modern
  brings: 拼音, 九宫格, 搜狗, 打字, 联想, 五笔, 26键, 词库, 错别字, 皮肤, 手机, 打开, 用
  own: 九键和全键各有一派 | 它记得你说过的话

WiFi:
  is: online important everyday handy modern unseen
  brings: 信号, 蹭, 连, 路由器, 满格, 无线, 断, 热点, 万能钥匙, 卡, 网, 手机, 发
  own: 到哪都先问它 | 图标像把扇子

流量:
  is: online phone paid everyday important modern unseen
  brings: 套餐, g, 超了, 月底, 不限量, 热点, 5g, 明星, 限速, 运营商, 网, 手机, 发
  own: 月底总不够用 | 明星也靠它吃饭

蓝牙:
  is: phone handy free common modern unseen
  brings: 配对, 耳机, 连接, 无线, 音箱, 传文件, 断开, 搜索, 设备, 车载, 网, 手机, 发
  own: 得先配对 | 名字像口腔出了问题

密码:
  is: protect numbers important everyday unseen phone
  brings: 忘记, 找回, 六位, 生日, 123456, 输错, 大小写, 星号, 重置, 锁, 网, 手机, 发
  own: 新的不能和旧的一样 | 很多人用生日

验证码:
  is: online numbers phone annoying modern unseen
  brings: 短信, 六位, 60秒, 滑块, 红绿灯, 登录, 别告诉, 看不清, 机器人, 重发, 网, 手机, 发
  own: 打死也别告诉别人 | 六十秒后能重来

二维码:
  is: online square blackwhite phone handy everyday modern
  brings: 扫, 付款, 加好友, 点餐, 健康, 收款, 方块, 识别, 失效, 马赛克, 网, 手机, 发
  own: 你扫我还是我扫你 | 像一块迷宫

表情包:
  is: online pictures funny youth social modern unseen
  brings: 斗图, 熊猫头, 收藏, 偷, 动图, 聊天, 狗头, 微笑, 沙雕, 中老年, 网, 手机, 发
  own: 不知说啥就发它 | 看见好的就偷

朋友圈:
  is: online social phone pictures everyday fun modern unseen
  brings: 点赞, 晒, 三天可见, 屏蔽, 九宫格, 微商, 分组, 文案, 评论, 定位, 网, 手机, 发
  own: 很多人只留三天 | 发之前先分组

弹幕:
  is: online youth funny reading modern unseen
  brings: 飘过, 前方高能, b站, 剧透, 护体, 233, 挡脸, 刷屏, 吐槽, 关掉, 网, 手机, 发
  own: 会提醒前方高能 | 多了挡脸

热搜:
  is: online info phone modern unseen fun
  brings: 榜, 爆, 微博, 买, 撤, 吃瓜, 话题, 明星, 词条, 网, 手机, 发, 第一
  own: 后面跟个爆字就出大事 | 据说能花钱买

直播:
  is: online video phone recent fun modern unseen
  brings: 带货, 打赏, 主播, 连麦, 上链接, 翻车, 礼物, 弹幕, pk, 现场, 网, 手机, 发
  own: 翻车了没法剪 | 三二一上链接

短视频:
  is: online video phone addictive brief recent modern unseen
  brings: 刷, 抖音, 十五秒, 上滑, bgm, 算法, 停不下, 点赞, 小帅, 剪辑, 网, 手机, 发
  own: 说好再看最后一个 | 男主都叫小帅

短信:
  is: phone contact retro reading modern unseen common
  brings: 验证码, 10086, 群发, 拜年, 垃圾, 70字, 收件箱, 退订, 诈骗, 网, 手机, 发, 一毛
  own: 以前一条一毛 | 现在只剩验证码

邮件:
  is: online contact office formal computer reading modern unseen
  brings: 邮箱, 附件, 抄送, 收件人, 垃圾, 回复, 主题, 艾特, 163, 发送, 网, 手机, 发
  own: 可以抄送领导 | 主题栏别空着

语音:
  is: online contact sound phone handy divisive modern unseen
  brings: 60秒, 按住说话, 转文字, 消息, 方言, 外放, 长辈, 助手, 红点, 听筒, 网, 手机, 发
  own: 一长串看着就头大 | 常被转成文字

群聊:
  is: online contact social phone everyday modern unseen
  brings: 免打扰, 艾特, 家族, 红包, 潜水, 群主, 踢, 收到, 99+, 退, 网, 手机, 发
  own: 多半设了免打扰 | 发红包才有人冒泡

头像:
  is: online pictures small variety phone unseen
  brings: 换, 自拍, 动漫, 猫, 微信, 圆, 默认, 昵称, 网, 手机, 发, 情侣, 荷花
  own: 突然换了可能有情况 | 长辈爱用荷花

点赞:
  is: online social phone free brief happy modern unseen
  brings: 大拇指, 红心, 朋友圈, 集, 手滑, 之交, 双击, 三连, 取消, 支持, 网, 手机, 发
  own: 手滑了很尴尬 | 最省事的捧场

拉黑:
  is: online social phone negative activity modern
  brings: 删除, 红色感叹号, 前任, 屏蔽, 名单, 吵架, 拒收, 绝交, 放出来, 微商, 网, 手机, 发
  own: 对方会看到红色感叹号 | 吵完架又放出来

网购:
  is: online shopping activity addictive handy money modern
  brings: 快递, 下单, 包邮, 退货, 购物车, 剁手, 好评, 七天, 买家秀, 拆, 网, 手机, 发
  own: 付完钱就开始盼 | 实物常和图不一样

网课:
  is: online learn video computer school modern unseen
  brings: 钉钉, 静音, 摄像头, 挂机, 卡了, 连麦, 腾讯会议, 回放, 疫情, 签到, 网, 手机, 发
  own: 被提问就说卡了 | 最怕忘关麦

病毒:
  is: online computer annoying modern unseen anyone
  brings: 杀毒, 木马, 熊猫烧香, 感染, 360, 中毒, 黑客, 传播, 勒索, 防火墙, 网, 手机, 发
  own: 熊猫烧过香 | 人和电脑都会中招

广告:
  is: annoying tv common modern unseen pictures
  brings: 跳过, 弹窗, 会员, 代言, 植入, 脑白金, 摇一摇, 插播, 洗脑, 关闭, 网, 手机, 发
  own: 关闭按钮特别小 | 充会员就为躲它

人工智能:
  is: online hightech computer recent help modern unseen
  brings: ai, 大模型, 聊天, 取代, 算法, deepseek, 生成, 阿尔法狗, 训练, 智障, 网, 手机, 发
  own: 会一本正经地胡说 | 大家怕被它抢饭碗

截图:
  is: pictures phone computer handy modern unseen common
  brings: 保存, 聊天记录, 证据, 快捷键, 长, 打码, 屏幕, 发群, 相册, 咔嚓, 网, 手机, 发
  own: 撤回也来不及了 | 聊天的呈堂证供

死机:
  is: computer annoying anyone phone modern negative
  brings: 卡, 蓝屏, 重启, 没保存, 转圈, 黑屏, 无响应, 强制, 大脑, 崩溃, 网, 手机, 发
  own: 偏偏还没保存 | 只能长按电源

人脸识别:
  is: camera hightech handy password modern phone
  brings: 刷脸, 解锁, 眨眼, 张嘴, 门禁, 口罩, 支付, 双胞胎, 摇头, 失败, 网, 手机, 发
  own: 让你眨眼又摇头 | 素颜时怕它不认
