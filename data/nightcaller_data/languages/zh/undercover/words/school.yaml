铅笔:
  is: stationery write long wood cheap held school childhood
  brings: 削, 橡皮, 芯, 断, 涂卡, 素描, 自动, hb, 咬, 文具, 学生, 用, 2b
  says: stationery=文具店有卖 | write=写字用得上 | long=细细长长的 | wood=多半是木头的 | cheap=花不了几个钱 | held=拿在手里用 | school=上学少不了 | childhood=小时候天天用
  own: 越用越短 | 写错了能擦 | 涂答题卡得用它 | 屁股上常有牙印
钢笔:
  is: stationery write long metal held gift retro
  brings: 墨水, 笔尖, 漏墨, 练字, 吸, 派克, 签字, 胸前, 摔, 文具, 学生, 用, 英雄
  says: stationery=文具店有卖 | write=写字用得上 | long=细细长长的 | metal=有金属的部分 | held=拿在手里用 | gift=可以当礼物 | retro=有点年代感
  own: 肚子里得有墨水 | 摔一下尖就劈了 | 以前的人爱别在胸口 | 英雄牌的最经典
圆珠笔:
  is: stationery write long plastic cheap held buttons common
  brings: 按, 油, 芯, 蓝色, 弹簧, 滚珠, 漏油, 转, 咔哒, 画手表, 文具, 学生, 用
  says: stationery=文具店有卖 | write=写字用得上 | long=细细长长的 | plastic=多半是塑料的 | cheap=一两块钱一个 | held=拿在手里用 | buttons=好多是按着用的 | common=到处都能见到
  own: 上课爱按得咔咔响 | 从没用完就丢了 | 不出油就哈口气 | 拆开有根小弹簧
毛笔:
  is: stationery write long chinese traditional held ancient soft
  brings: 书法, 墨, 宣纸, 狼毫, 文房四宝, 蘸, 春联, 马良, 砚, 悬腕, 文具, 学生, 用
  says: stationery=文具店有卖 | write=写字用得上 | long=细细长长的 | chinese=很有中国特色 | traditional=老祖宗传下来的 | held=拿在手里用 | ancient=古时候就有 | soft=有一头软软的
  own: 文房四宝之首 | 尖是软的 | 春联少不了它 | 用完得洗了挂起来
粉笔:
  is: stationery write white classroom cheap fragile held disposable
  brings: 黑板, 灰, 老师, 扔, 头, 彩色, 折断, 板书, 吱, 讲台, 文具, 学生, 用
  says: stationery=文具店有卖 | write=写字用得上 | white=白的最常见 | classroom=教室里常见 | cheap=几块钱一大盒 | fragile=一摔就断 | held=拿在手里用 | disposable=用着用着就没了
  own: 老师的远程武器 | 用完一手灰 | 用前先掰掉一小截 | 跳房子拿它画格
蜡笔:
  is: stationery colourful kids held childhood cheap
  brings: 小新, 涂色, 画画, 幼儿园, 断, 油画棒, 一盒, 24色, 涂鸦, 蜡, 文具, 学生, 用
  says: stationery=文具店有卖 | colourful=颜色特别多 | kids=小孩用得多 | held=拿在手里用 | childhood=小时候用过 | cheap=花不了几个钱
  own: 有个小新姓这个 | 幼儿园涂色用 | 白色那根总是最新 | 外面裹着一圈纸
荧光笔:
  is: stationery colourful held learn plastic lid long cheap
  brings: 划重点, 标记, 高亮, 课本, 笔记, 斜头, 亮, 复习, 涂, 文具, 学生, 用, 黄色
  says: stationery=文具店有卖 | colourful=颜色很鲜艳 | held=拿在手里用 | learn=复习时用得上 | plastic=外壳是塑料的 | lid=带个盖 | long=长长的一支 | cheap=花不了几个钱
  own: 专门划重点 | 结果整页都是重点 | 头是斜着切的 | 涂过去字还看得见
橡皮:
  is: stationery small rubber cheap school square disposable
  brings: 擦, 屑, 铅笔, 丢, 借, 切, 错字, 香味, 同桌, 扎洞, 文具, 学生, 用
  says: stationery=文具店有卖 | small=个头很小 | rubber=捏着有点弹 | cheap=一两块钱一个 | school=上学少不了 | square=多半方方的 | disposable=越用越小
  own: 掉地上就消失 | 专门替人改错 | 用完桌上一堆屑 | 香的那种想咬一口
修正带:
  is: stationery white plastic small school disposable held
  brings: 涂改, 错字, 盖住, 拉, 断, 齿轮, 改正液, 卷, 考试不让, 划, 文具, 学生, 用
  says: stationery=文具店有卖 | white=用出来是白的 | plastic=外壳是塑料的 | small=个头不大 | school=学生用得多 | disposable=用完就得换 | held=拿在手里用
  own: 把错误盖起来 | 扯出来就卷不回去 | 里面有两个小齿轮 | 大考不让用
尺子:
  is: stationery measure long flat plastic school cheap held
  brings: 量, 直线, 厘米, 刻度, 三角, 打手心, 画线, 戒, 透明, 掰断, 文具, 学生, 用
  says: stationery=文具店有卖 | long=长长的一条 | flat=扁扁的 | plastic=好多是塑料的 | school=上学少不了 | cheap=花不了几个钱 | held=拿在手里用
  own: 画直线靠它 | 也能打手心 | 压在桌边一拨嗡嗡响 | 撕纸也用得上
圆规:
  is: stationery metal pointed spin school tool held learn
  brings: 画圆, 两条腿, 针, 半径, 杨二嫂, 数学, 圆心, 铅芯, 扎, 几何, 文具, 学生, 用
  says: stationery=文具店有卖 | metal=多半是金属的 | pointed=小心被扎到 | spin=用的时候得转 | school=上学用得到 | tool=算个小工具 | held=拿在手里用 | learn=做题时用得上
  own: 一只脚站着一只脚转 | 鲁迅拿它形容过人 | 用完纸上留个小洞 | 会劈叉
卷笔刀:
  is: stationery small school plastic childhood cheap
  brings: 削, 铅笔, 木屑, 转, 手摇, 花边, 断芯, 刀片, 孔, 尖, 文具, 学生, 用
  says: stationery=文具店有卖 | small=个头不大 | school=上学用得到 | plastic=外壳多是塑料的 | childhood=小时候常用 | cheap=花不了几个钱
  own: 吐出来一圈花边 | 塞进去转几下 | 高级的带个摇把 | 芯断在里面最烦
文具盒:
  is: stationery container school openshut childhood carry square learn
  brings: 笔袋, 铁皮, 乘法表, 双层, 机关, 铅笔, 掉地上, 课程表, 装, 磁铁, 文具, 学生, 用
  says: stationery=学校门口小店有卖 | container=里面能装东西 | school=上学少不了 | openshut=能开能关 | childhood=小时候天天用 | carry=天天带着走 | square=多半长方形 | learn=学习时放手边
  own: 盖子里印着乘法表 | 掉地上全班回头 | 豪华的有好几层机关 | 铁皮的容易生锈
胶水:
  is: stationery sticky fasten cheap bottled disposable
  brings: 粘, 502, 手工, 贴, 干, 固体, 手指, 撕, 涂, 信封, 文具, 学生, 用
  says: stationery=文具店有卖 | sticky=黏糊糊的 | fasten=能把东西固定住 | cheap=花不了几个钱 | bottled=一般是小瓶装 | disposable=用着用着就没了
  own: 五零二最厉害 | 干了能从手上撕层皮 | 瓶口总被自己堵住 | 涂多了纸会皱
订书机:
  is: stationery fasten office metal desk tool
  brings: 钉, 装订, 咔嚓, 按, 卡, 文件, 针, 一沓, 左上角, 试卷, 文具, 学生, 用
  says: stationery=文具店有卖 | fasten=能把东西固定住 | office=办公室里常见 | metal=有金属的部分 | desk=一般放桌上 | tool=算个小工具
  own: 一口咬住一沓纸 | 要用时总没钉 | 一按咔嚓一声 | 外卖袋封口也用它
回形针:
  is: stationery fasten office metal tiny curved cheap lightweight
  brings: 夹, 别, 文件, 掰直, 取卡, 曲别, 串, 附件, 换别墅, 铁丝, 文具, 学生, 用
  says: stationery=文具店有卖 | fasten=能把东西固定住 | office=办公室里常见 | metal=是金属做的 | tiny=就那么一小个 | curved=弯弯绕绕的 | cheap=几块钱一大盒 | lightweight=几乎没分量
  own: 掰直了能取手机卡 | 是附件的图标 | 无聊时串成一条链 | 据说有人拿它换到别墅
便利贴:
  is: stationery paper small office write square
  brings: 备忘, 提醒, 撕, 留言, 冰箱, 屏幕边, 女孩, 许愿墙, 记, 文具, 学生, 用, 黄色
  says: stationery=文具店有卖 | paper=是纸做的 | small=个头不大 | office=办公室里常见 | write=可以在上面写字 | square=多半方方的
  own: 显示器边上一圈都是 | 怕忘事就来一张 | 奶茶店墙上满满都是 | 只有一条边带胶
笔记本:
  is: stationery paper write square learn carry flat common
  brings: 记, 本子, 封面, 横线, 手账, 电脑, 第一页, 抄, 活页, 学霸, 文具, 学生, 用
  says: stationery=文具店有卖 | paper=是纸做的 | write=可以在上面写字 | square=方方正正的 | learn=学习用得上 | carry=能随身带着 | flat=扁扁的 | common=到处都能见到
  own: 只有第一页最工整 | 有种电脑也叫这个 | 学霸的考前被抢着借 | 太好看的舍不得用
文件夹:
  is: stationery office container flat plastic square computer openshut
  brings: 资料, 整理, 新建, 归档, 分类, 蓝色, a4, 桌面, 标签, 隐藏, 文具, 学生, 用
  says: stationery=办公用品店有卖 | office=上班常用 | container=里面能放东西 | flat=扁扁的 | plastic=多半是塑料的 | square=方方正正的 | computer=电脑上也有 | openshut=能打开能合上
  own: 电脑里总在新建 | 把散的资料归到一起 | 图标是黄色的 | 抱一个走路显得很忙
书签:
  is: stationery flat small lightweight learn gift cheap
  brings: 夹, 页, 树叶, 流苏, 收藏, 浏览器, 标记, 文创, 折角, 文具, 学生, 用, 读到
  says: stationery=文具店有卖 | flat=薄薄一片 | small=个头不大 | lightweight=几乎没分量 | learn=爱学习的人常用 | gift=可以当小礼物 | cheap=花不了几个钱
  own: 替你记住看到哪 | 树叶也能当 | 有了它就不用折角 | 常垂着一条小流苏
计算器:
  is: stationery buttons measure screen electric numbers office handy
  brings: 算, 归零, 加减乘除, 卡西欧, 按, 等于, 会计, 太阳能, 语音, 考试, 文具, 学生, 用
  says: stationery=文具店有卖 | buttons=上面好多按键 | measure=专跟数打交道 | screen=有块小屏幕 | electric=没电用不了 | numbers=上面印着数字 | office=办公室里常见 | handy=有它省事多了
  own: 会大声喊归零 | 有人拿它弹曲子 | 出国砍价全靠它 | 财务大姐按得飞快
墨水:
  is: stationery liquid black write bottled retro disposable cheap
  brings: 钢笔, 蓝黑, 打翻, 吸, 染, 英雄, 瓶, 红, 屏, 文具, 学生, 用, 肚子里
  says: stationery=文具店有卖 | liquid=是一种液体 | black=黑的最常见 | write=写字用得上 | bottled=一瓶一瓶卖 | retro=有点年代感 | disposable=用着用着就没了 | cheap=花不了几个钱
  own: 有文化就是肚里有它 | 打翻了洗不掉 | 钢笔饿了就喝它 | 一甩前桌后背遭殃
黑板:
  is: school classroom wall square write learn
  brings: 粉笔, 擦, 报, 值日, 板书, 敲, 指甲, 倒计时, 绿色, 反光, 老师, 学生, 上课
  says: school=学校里少不了 | classroom=教室里就有 | wall=一般在墙上 | square=方方正正的 | write=可以在上面写字 | learn=上课得盯着
  own: 敲它就是划重点 | 其实多半是绿的 | 值日生负责擦 | 角上常写着倒计时
讲台:
  is: school classroom wood square common schooldays learn
  brings: 老师, 站, 三尺, 粉笔盒, 上去, 两侧, 护法, 看得清, 发言, 拍, 学生, 上课
  says: school=学校里少不了 | classroom=教室里就有 | wood=好多是木头的 | square=方方正正的 | common=这东西不稀奇 | schooldays=上学时天天见 | learn=上课总朝着它
  own: 站上去下面一清二楚 | 两边是特殊座位 | 都说它只有三尺 | 没收的东西先放这儿
课本:
  is: school reading paper classroom square schooldays learn important
  brings: 教材, 包书皮, 杜甫, 涂鸦, 翻到, 新书, 人教版, 背诵, 插图, 开学, 老师, 学生, 上课
  says: school=学校里少不了 | reading=是拿来读的 | paper=是纸做的 | classroom=教室里到处是 | square=方方正正的 | schooldays=上学时天天见 | learn=学习全靠它 | important=丢了可麻烦
  own: 里面的人像常被改造 | 发下来先包皮 | 忘带了就和同桌合看 | 毕业后论斤卖
字典:
  is: reading paper heavy square info learn
  brings: 新华, 查, 部首, 拼音, 厚, 生字, 牛津, 页, 释义, 没有放弃, 老师, 学生, 上课
  says: reading=是拿来翻着看的 | paper=是纸做的 | heavy=分量不轻 | square=方方正正的 | info=能查到不少东西 | learn=学习用得上
  own: 按部首能找到 | 小学人手一本红的 | 给孩子起名要翻它 | 我的里面没有放弃
作业:
  is: school write annoying everyday schooldays lengthy paper learn
  brings: 写, 抄, 交, 暑假, 忘带, 批改, 课代表, 赶, 狗吃了, 布置, 老师, 学生, 上课
  says: school=上学就躲不掉 | write=得动笔 | annoying=想到就烦 | everyday=天天都有 | schooldays=上学那会儿很熟 | lengthy=特别耗时间 | paper=多半在纸上 | learn=都是为了学习
  own: 没写就说忘带了 | 假期最后一晚创造奇迹 | 一大早到处借来抄 | 辅导它能气坏家长
试卷:
  is: school exam paper write nervous flat classroom learn
  brings: 选择题, 分数, 发, 签字, 黄冈, 密封线, 压轴, 往后传, 红叉, 真题, 老师, 学生, 上课
  says: school=学校里特别多 | exam=一考就见到 | paper=是纸做的 | write=得往上写字 | nervous=拿到手就紧张 | flat=薄薄的 | classroom=教室里常见 | learn=看你学得咋样
  own: 从前往后传 | 背面还有题最吓人 | 先把名字填上 | 黄冈的最出名
成绩单:
  is: school exam paper nervous numbers document schooldays learn
  brings: 分数, 排名, 家长签字, 期末, 藏, 绩点, 评语, 不及格, 红灯, 寄, 老师, 学生, 上课
  says: school=是学校发的 | exam=考完才有 | paper=就是一张纸 | nervous=看之前心怦怦跳 | numbers=上面好多数字 | document=能当个证明 | schooldays=上学那会儿很熟 | learn=看得出学得咋样
  own: 决定年过得好不好 | 不敢拿给爸妈 | 我习惯从下往上找自己 | 有人模仿家长签字
奖状:
  is: school paper happy wall childhood document learn
  brings: 三好学生, 贴墙, 表彰, 第一名, 颁发, 以资鼓励, 金黄, 荣誉, 奶奶, 进步, 老师, 学生, 上课
  says: school=多半是学校发的 | paper=就是一张纸 | happy=拿到特别开心 | wall=常贴在墙上 | childhood=小时候拿过 | document=能证明点什么 | learn=学得好就有
  own: 老家墙上贴满了 | 结尾是以资鼓励 | 三好学生都有一张 | 金黄的底配红旗
红领巾:
  is: school red neck worn childhood cloth common
  brings: 少先队, 小学生, 系, 敬礼, 忘戴, 校门口, 三角, 雷锋, 鲜艳, 老师, 学生, 上课, 一角
  says: school=学校里常见 | red=颜色像国旗 | neck=在脖子附近 | worn=是戴着的 | childhood=小时候天天见 | cloth=是布做的 | common=当年人人都有
  own: 忘带了就在校门口买 | 做了好事它更鲜艳 | 摊开是个三角形 | 一年级得宣誓才有
课程表:
  is: school time classroom info schooldays learn
  brings: 星期, 节次, 安排, 体育课, 贴, 早八, 调课, 格子, 抄, 没课, 老师, 学生, 上课
  says: school=学校里少不了 | time=上面排着时间 | classroom=教室里就有 | info=看一眼心里就有数 | schooldays=上学时天天看 | learn=跟学习安排有关
  own: 一周的命运都在上面 | 最先找体育在哪 | 照着它收拾书包 | 写着音乐来的却是数学
毕业证:
  is: school document college important paper formal learn
  brings: 文凭, 学历, 学位, 找工作, 四年, 盖章, 学信网, 照片, 校长, 敲门砖, 老师, 学生, 上课
  says: school=是学校发的 | document=是一种凭据 | college=大学生很看重 | important=丢了可麻烦 | paper=是纸做的 | formal=盖着章很正式 | learn=得念完书才有
  own: 四年换一张纸 | 找工作的敲门砖 | 挂科太多就拿不到 | 上面有校长的签名
录取通知书:
  is: school document college happy summer milestone paper learn
  brings: 高考, 邮寄, 大学, ems, 金榜题名, 升学宴, 报到, 红色, 拆, 清华, 老师, 学生, 上课
  says: school=是学校发的 | document=是一种凭证 | college=让我想到大学 | happy=拿到特别开心 | summer=一般夏天来 | milestone=一辈子没几回 | paper=是纸做的 | learn=得好好学才有
  own: 那个夏天最盼的快递 | 收到了家里要摆酒 | 报到那天得带着 | 哈利的是猫头鹰送来的
论文:
  is: school write college lengthy brainy reading learn
  brings: 查重, 答辩, 导师, 毕业, 知网, 致谢, 参考文献, 格式, 开题, 降重, 老师, 学生, 上课
  says: school=学校里躲不掉 | write=得一个字一个字写 | college=大学生很熟 | lengthy=一弄就是几个月 | brainy=特别费脑子 | reading=是给人读的 | learn=得查好多资料
  own: 最真诚的是致谢 | 最怕查重 | 最终版后面还有最终版 | 交完还得答辩
作文:
  is: school write exam schooldays create brainy reading learn
  brings: 八百字, 跑题, 凑字数, 满分, 我的妈妈, 开头, 范文, 命题, 素材, 扶老奶奶, 老师, 学生, 上课
  says: school=上学就躲不掉 | write=得动笔写 | exam=考试里有 | schooldays=上学那会儿很熟 | create=得有点想法 | brainy=挺费脑子 | reading=是给人读的 | learn=是学习的一部分
  own: 总在凑八百字 | 里面的妈妈总在雨夜背我 | 最怕的是跑题 | 扶过无数位老奶奶
日记:
  is: write everyday paper solo reading schooldays
  brings: 秘密, 锁, 偷看, 天气晴, 记录, 正经人, 心情, 本, 流水账, 狂人, 老师, 学生, 上课
  says: write=得动笔写 | everyday=讲究天天坚持 | paper=一般在纸上 | solo=是一个人的事 | reading=过后可以翻着看 | schooldays=上学那会儿很熟
  own: 开头先写天气 | 最怕被爸妈翻到 | 有的还带把小锁 | 雷锋做了好事都写里面
语文:
  is: subject write schooldays important school learn exam classroom
  brings: 作文, 背诵, 阅读理解, 文言文, 古诗, 默写, 鲁迅, 拼音, 主科, 中心思想, 课, 老师, 考
  says: subject=是一门课 | write=要写好多字 | schooldays=上学时天天见 | important=分量特别重 | school=学校里都有 | learn=得靠平时积累 | exam=考试少不了 | classroom=在教室里上
  own: 总要猜作者在想啥 | 最怕背诵全篇 | 鲁迅是常客 | 高考第一场就是它
数学:
  is: subject brainy measure schooldays important school learn exam classroom
  brings: 函数, 几何, 方程, 公式, 解, 算, 应用题, 微积分, 小明, 捡笔, 课, 老师, 考
  says: subject=是一门课 | brainy=特别费脑子 | measure=整天都在算 | schooldays=念书时天天见 | important=分量特别重 | school=校园里躲不掉 | learn=得多做题 | exam=考试少不了 | classroom=在教室里上
  own: 捡支笔就再也听不懂 | 不会就先写个解 | 鸡和兔总关一个笼 | 水池一边进水一边放
英语:
  is: subject foreign schooldays important school learn exam classroom
  brings: 单词, 语法, 听力, 四六级, 李华, abandon, 口语, 字母, 完形填空, 李雷, 课, 老师, 考
  says: subject=是一门课 | foreign=是国外来的 | schooldays=上学时天天见 | important=分量特别重 | school=学校里都有 | learn=得下功夫学 | exam=考试少不了 | classroom=在教室里上
  own: 总在替李华写信 | 背来背去还是第一个词 | 大学还得过四六级 | 李雷和韩梅梅的主场
物理:
  is: subject brainy measure schooldays school learn exam classroom
  brings: 牛顿, 力, 电路, 小滑块, 加速度, 摩擦, 实验, 公式, 光, 受力分析, 课, 老师, 考
  says: subject=是一门课 | brainy=特别费脑子 | measure=少不了计算 | schooldays=上学那会儿很熟 | school=中学里都有 | learn=得多做题 | exam=是要考试的 | classroom=在教室里上
  own: 总有个小滑块 | 常假设没有摩擦 | 都怪那个苹果 | 考场上左右手比比划划
化学:
  is: subject brainy schooldays school learn exam classroom
  brings: 元素周期表, 实验, 方程式, 试管, 反应, 酸碱, 配平, 烧杯, 爆炸, 氢氦, 课, 老师, 考
  says: subject=是一门课 | brainy=挺费脑子 | schooldays=念书那会儿很熟 | school=初中高中都有 | learn=要记的东西不少 | exam=是要考试的 | classroom=在教室里上
  own: 要背一张周期表 | 做实验可能冒烟 | 方程式总配不平 | 闻气味得用手扇
生物:
  is: subject schooldays brainy school learn exam classroom
  brings: 细胞, 遗传, 显微镜, 豌豆, dna, 光合作用, 孟德尔, 解剖, 果蝇, 染色体, 课, 老师, 考
  says: subject=是一门课 | schooldays=上学那会儿很熟 | brainy=得动点脑子 | school=中学里都有 | learn=要背的不少 | exam=是要考试的 | classroom=在教室里上
  own: 总拿豌豆和果蝇说事 | 要用显微镜 | 总在算孩子得病的概率 | 号称理科里的文科
历史:
  is: subject schooldays school learn exam classroom ancient
  brings: 朝代, 年份, 背, 皇帝, 战争, 意义, 文科, 秦汉, 事件, 黑, 课, 老师, 考
  says: subject=是一门课 | schooldays=上学那会儿很熟 | school=中学里都有 | learn=要背的特别多 | exam=是要考试的 | classroom=在教室里上 | ancient=少不了古代的事
  own: 要记很多年份 | 丢人的往事叫黑它 | 总问有什么意义和影响 | 朝代得靠口诀背
地理:
  is: subject schooldays school learn exam classroom brainy
  brings: 地图, 经纬, 气候, 洋流, 时区, 地球仪, 板块, 等高线, 季风, 文科, 课, 老师, 考
  says: subject=是一门课 | schooldays=上学那会儿很熟 | school=中学里都有 | learn=要记的不少 | exam=是要考试的 | classroom=在教室里上 | brainy=挺费脑子
  own: 老师能徒手画圆 | 要算时差和洋流 | 总问这儿为啥适合种葡萄 | 得认得各省的轮廓
体育课:
  is: subject outdoor sweat schooldays happy school
  brings: 自由活动, 被占, 跑圈, 操场, 解散, 热身, 哨, 器材, 八百米, 课, 老师, 考, 生病
  says: subject=有老师带着上 | outdoor=一般在外面 | sweat=完了一身汗 | schooldays=上学那会儿很熟 | happy=想到就开心 | school=学校里都有
  own: 老师总是被生病 | 最盼自由活动 | 先绕操场跑两圈 | 一下雨就改自习
高考:
  is: event exam nervous milestone summer serious school
  brings: 六月, 倒计时, 志愿, 状元, 准考证, 五三, 独木桥, 复读, 分数线, 送考, 学校, 同学, 老师
  says: event=得准备好久 | exam=得进场答题 | nervous=压力特别大 | milestone=算人生大事 | summer=在夏天 | serious=一点不能马虎 | school=学校特别重视
  own: 每年六月全城让路 | 被比作独木桥 | 提前一百天要誓师 | 妈妈穿着旗袍在门外等
考研:
  is: event exam nervous college lengthy serious school
  brings: 上岸, 图书馆, 政治, 复试, 调剂, 硕士, 张雪峰, 十二月, 学校, 同学, 老师, 二战, 肖四
  says: event=得准备好久 | exam=得进场答题 | nervous=压力特别大 | college=大学生很熟 | lengthy=一熬就是大半年 | serious=得认真对待 | school=得先挑好学校
  own: 成功了叫上岸 | 不行就二战 | 天不亮去图书馆占座 | 政治全指望肖老师
期末考试:
  is: event exam nervous schooldays serious classroom learn school
  brings: 复习, 划重点, 挂科, 突击, 放假, 通宵, 及格, 学期, 监考, 抱佛脚, 学校, 同学, 老师
  says: event=得提前准备 | exam=得坐那儿答题 | nervous=压力挺大 | schooldays=上学那会儿很熟 | serious=得认真对待 | classroom=在教室里进行 | learn=看你学得咋样 | school=学校里躲不掉
  own: 熬过去就放假 | 老师会先划重点 | 一晚上学完一本书 | 六十分万岁
军训:
  is: event sweat outdoor rules schooldays hardwork school
  brings: 教官, 晒黑, 站军姿, 迷彩, 正步, 拉歌, 求雨, 顺拐, 叠被子, 新生, 学校, 同学, 老师
  says: event=每天都安排得满满的 | sweat=累得一身汗 | outdoor=基本在户外 | rules=规矩特别多 | schooldays=上学时经历过 | hardwork=真的挺辛苦 | school=是学校安排的
  own: 天天盼着下雨 | 结束后黑三度 | 被子得叠成豆腐块 | 顺拐的总被拎出来
家长会:
  is: event nervous classroom family schooldays serious school
  brings: 班主任, 成绩, 点名, 回家挨打, 座位, 爸妈, 排名, 表扬, 告状, 门外, 学校, 同学, 老师
  says: event=都是提前发通知 | nervous=一听就紧张 | classroom=一般在教室里 | family=爸妈得出面 | schooldays=上学时经历过 | serious=气氛挺严肃 | school=是学校安排的
  own: 爸妈坐在我的座位 | 散场后可能挨一顿揍 | 我们趴在窗外偷看 | 最怕被老师单独留下
毕业典礼:
  is: event milestone summer photo formal memory college school
  brings: 学士服, 拨穗, 扔帽子, 校长, 合影, 告别, 致辞, 哭, 散伙, 证书, 学校, 同学, 老师
  says: event=有一整套流程 | milestone=一辈子没几回 | summer=一般在夏天 | photo=大家都忙着拍照 | formal=场面挺正式 | memory=多少年都记得 | college=大学的最隆重 | school=是学校办的
  own: 帽子要往天上扔 | 之后就各奔东西 | 校长给你拨穗 | 人人穿着大袍子
开学:
  is: schooldays autumn anyone learn divisive school
  brings: 九月, 补作业, 新书, 报到, 神兽, 第一课, 收心, 学费, 假期结束, 典礼, 学校, 同学, 老师
  says: schooldays=念书那会儿很熟 | autumn=让我想到九月 | anyone=大家都经历过 | learn=又得用功了 | divisive=有人盼有人愁 | school=得往校园跑
  own: 前一晚狂补作业 | 假期余额归零 | 家长终于解放了 | 头一天先领新书
春游:
  is: event spring outdoor happy childhood kids trip school
  brings: 零食, 大巴, 排队, 野餐, 作文, 公园, 睡不着, 小黄帽, 踏青, 分享, 学校, 同学, 老师
  says: event=得提前准备 | spring=天暖和了才有 | outdoor=得到外面去 | happy=想到就开心 | childhood=小时候最盼 | kids=小孩特别喜欢 | trip=算是出趟门 | school=多半是学校组织
  own: 前一晚兴奋得睡不着 | 回来要写作文 | 书包里全是零食 | 在大巴上唱一路
暑假:
  is: school summer dayoff happy lengthy kids childhood schooldays relax
  brings: 两个月, 作业, 西瓜, 空调, 西游记, 补习班, 七八月, 游泳, 外婆家, 旅游, 学校, 同学, 上学
  says: school=上学的才有 | summer=天正热的时候 | dayoff=不用去上课 | happy=想到就开心 | lengthy=时间挺长 | kids=小孩最盼 | childhood=小时候最快乐 | schooldays=毕业后特别怀念 | relax=能好好放松
  own: 足足两个月 | 电视总重播老剧 | 空调西瓜加电视 | 好多人趁这时学车
寒假:
  is: school winter dayoff happy newyear kids childhood schooldays
  brings: 过年, 作业, 压岁钱, 一个月, 回家, 赖床, 元宵, 短, 春运, 长胖, 学校, 同学, 上学
  says: school=上学的才有 | winter=天正冷的时候 | dayoff=不用去上课 | happy=想到就开心 | newyear=能赶上春节 | kids=小孩最盼 | childhood=小时候最快乐 | schooldays=毕业后特别怀念
  own: 中间夹着个年 | 过完元宵就到头 | 回来人人胖一圈 | 东北的特别长
晚自习:
  is: school classroom learn quiet lengthy rules schooldays
  brings: 停电, 写作业, 晚霞, 传纸条, 后门, 高中, 刷题, 下课, 日光灯, 占课, 学校, 同学, 上学
  says: school=学校里才有 | classroom=在教室里 | learn=主要是做题看书 | quiet=得安安静静的 | lengthy=一坐几个钟头 | rules=不能乱走乱说话 | schooldays=上学那会儿很熟
  own: 最盼突然停电 | 窗外的霞特别好看 | 后窗突然冒出一张脸 | 结束了顶着星星回家
早读:
  is: school morning classroom learn everyday schooldays
  brings: 背书, 犯困, 课文, 领读, 单词, 站着, 大声, 补作业, 迟到, 偷吃, 学校, 同学, 上学
  says: school=学校里才有 | morning=一天刚开始就有 | classroom=在教室里 | learn=都是为了学习 | everyday=上学天天有 | schooldays=现在想想还挺怀念
  own: 嘴在动人没醒 | 全班一起嗡嗡响 | 书立起来挡着吃包子 | 老师一进门声音就变大
眼保健操:
  is: school eyes classroom everyday healthy schooldays
  brings: 轮刮眼眶, 太阳穴, 闭眼, 四白穴, 检查, 偷看, 广播, 八拍, 视力, 揉, 学校, 同学, 上学
  says: school=学校里都有 | eyes=据说对视力好 | classroom=在教室里 | everyday=上学天天有 | healthy=是为了身体好 | schooldays=上学那会儿很熟
  own: 总有人偷偷睁着 | 有一节要刮一圈 | 跟着广播数八拍 | 穴位从来没找准过
补习班:
  is: learn paid exam classroom schooldays indoor
  brings: 课外, 新东方, 一对一, 提分, 奥数, 家长, 学而思, 辅导, 双减, 鸡娃, 学校, 同学, 上学
  says: learn=是去学东西的 | paid=得交不少钱 | exam=就为多考几分 | classroom=也是坐教室里 | schooldays=上学那会儿去过 | indoor=都在屋里
  own: 周末被它占了 | 家长花钱买安心 | 一对一的最贵 | 有的藏在居民楼里
逃课:
  is: school activity college nervous classroom schooldays
  brings: 点名, 翻墙, 网吧, 代答到, 旷, 被抓, 选修, 后门, 处分, 睡觉, 学校, 同学, 上学
  says: school=上学时才有这事 | activity=这事我干过 | college=大学里比较多 | nervous=心里有点发虚 | classroom=让我想到教室 | schooldays=算学生时代的回忆
  own: 偏偏那次点名了 | 得找人替你答到 | 有人翻墙去网吧 | 趁老师转身溜出后门
作弊:
  is: school activity exam nervous awkward classroom negative
  brings: 小抄, 监考, 偷看, 传纸条, 零分, 处分, 开挂, 答案, 被抓, 枪手, 学校, 同学, 上学
  says: school=学校里管得很严 | activity=这事可不能干 | exam=考试时会想到 | nervous=心都提到嗓子眼 | awkward=被发现特丢人 | classroom=多发生在教室 | negative=不是什么好事
  own: 监考老师专抓这个 | 字写得特别小 | 有人连名字都抄了 | 游戏里叫开挂
罚站:
  is: school activity awkward classroom negative childhood schooldays
  brings: 走廊, 墙角, 迟到, 腿酸, 面壁, 讲话, 门口, 没写作业, 出去, 学校, 同学, 上学, 后面
  says: school=学校里常有 | activity=这事我经历过 | awkward=挺丢人的 | classroom=让我想到教室 | negative=不是什么好事 | childhood=小时候有过 | schooldays=算学生时代的回忆
  own: 走廊是常用地点 | 别人坐着你不行 | 一节课下来腿都酸了 | 有个伴就忍不住笑
点名:
  is: school activity classroom nervous college brief schooldays
  brings: 到, 花名册, 代答, 签到, 缺勤, 提问, 低头, 学号, 随机, 平时分, 学校, 同学, 上学
  says: school=学校里常有 | activity=老师爱干这个 | classroom=多在教室里 | nervous=让人心里一紧 | college=大学生很熟 | brief=几分钟就完 | schooldays=上学那会儿很熟
  own: 一声到就过关 | 这时大家都低头 | 有人一人分饰好几角 | 带生僻字的常被跳过
面试:
  is: office event nervous formal serious adult booking duo
  brings: 简历, 自我介绍, hr, 等通知, offer, 正装, 薪资, 缺点, 群面, 求职, 公司, 上班, 工作
  says: office=跟工作有关 | event=得提前准备 | nervous=进去前特紧张 | formal=得穿正式点 | serious=得认真对待 | adult=长大了都得经历 | booking=得提前约时间 | duo=至少得两个人
  own: 先来段自我介绍 | 最后让你回去等通知 | 总问你最大的缺点 | 还会问期望薪资
加班:
  is: office activity night annoying hardwork lengthy adult anyone
  brings: 996, 熬夜, 调休, 福报, 打车, 赶, 老板, 自愿, 猝死, 费, 公司, 上班, 工作
  says: office=打工人都熟 | activity=这事我常干 | night=多半在晚上 | annoying=想到就烦 | hardwork=真的挺辛苦 | lengthy=一弄就是几个钟头 | adult=成年人的日常 | anyone=很多人都经历过
  own: 有人说是福报 | 到点了却走不了 | 给不给钱全看良心 | 节假日按理是三倍
开会:
  is: office event lengthy formal indoor annoying adult
  brings: 领导, ppt, 纪要, 发言, 例会, 走神, 投影, 总结, 简单说, 腾讯, 公司, 上班, 工作
  says: office=打工人都熟 | event=一般有个流程 | lengthy=常常没完没了 | formal=挺正式的 | annoying=多了真烦 | adult=大人的日常
  own: 一小时没结论 | 领导再补充两点 | 假装记笔记其实在画画 | 手机得先调静音
辞职:
  is: office activity adult serious anyone nervous
  brings: 裸, 跳槽, 信, 交接, 不干了, 世界那么大, 老板, 离, 挽留, 下家, 公司, 上班, 工作
  says: office=打工人都熟 | activity=得下决心才敢干 | adult=是成年人的事 | serious=得想清楚再说 | anyone=很多人经历过 | nervous=开口前挺紧张
  own: 天天想却不敢 | 理由是世界那么大 | 得提前一个月说 | 最后抱着纸箱走
退休:
  is: activity elders milestone happy adult memory
  brings: 养老金, 六十, 延迟, 广场舞, 带孙子, 钓鱼, 返聘, 工龄, 旅游, 清闲, 公司, 上班, 工作
  says: activity=早晚都有这一天 | elders=长辈比较熟 | milestone=一辈子就一回 | happy=想想就美 | adult=小孩还早着呢 | memory=那天肯定很难忘
  own: 刚上班就盼着 | 不干活也有钱领 | 听说又要往后延 | 之后就是带孙子遛弯
团建:
  is: office event party team divisive social adult
  brings: 聚餐, 拓展, 破冰, 爬山, 占用, 口号, 合影, 游戏, aa, 部门, 公司, 上班, 工作
  says: office=打工人都熟 | event=得有人组织 | party=一帮人凑一起 | team=讲究配合 | divisive=有人喜欢有人烦 | social=得跟人打交道 | adult=上了班才有
  own: 最怕安排在周末 | 名义上是福利 | 先来个破冰游戏 | 最后拉着横幅合影
年会:
  is: office event party social adult crowd
  brings: 抽奖, 节目, 阳光普照, 老板, 敬酒, 表演, 奖品, 尾牙, 总结, 不能停, 公司, 上班, 工作
  says: office=打工人都熟 | event=得提前准备好久 | party=一帮人聚一起 | social=少不了应酬 | adult=上了班才有 | crowd=人多挺热闹
  own: 就盼着抽奖 | 新人被迫上台跳舞 | 老板上台画大饼 | 优秀员工这天领证书
摸鱼:
  is: office activity relax anyone solo adult
  brings: 偷懒, 带薪, 划水, 切屏, 厕所, 老板来了, 刷手机, 浑水, 下班, 装忙, 公司, 上班, 工作
  says: office=打工人都熟 | activity=这事我很擅长 | relax=挺放松的 | anyone=谁都干过 | solo=一个人就行 | adult=成年人的小乐趣
  own: 老板一来就切屏 | 带薪的快乐 | 厕所一蹲半小时 | 表情还得装得很忙
请假:
  is: office activity anyone rules common booking
  brings: 病, 事, 条, 批准, 理由, 扣钱, 年假, 领导, 装病, 调休, 公司, 上班, 工作
  says: office=打工人都熟 | activity=这事我偶尔干 | anyone=谁都有过 | rules=得按规矩来 | common=挺平常的 | booking=最好提前说
  own: 理由得编得像 | 要等上面批 | 打电话先咳两声 | 全勤奖就保不住了
简历:
  is: office paper info write formal adult reading
  brings: 投, 求职, 经历, 一页, 海投, 精通, 照片, 模板, 石沉大海, 学历, 公司, 上班, 工作
  says: office=跟工作有关 | paper=常打印在纸上 | info=上面信息不少 | write=得自己写 | formal=得弄得正式点 | adult=长大了才用得上 | reading=是给别人看的
  own: 会一点就写精通 | 投出去常没回音 | 最好别超过一页 | 最怕被问中间的空档
名片:
  is: office paper small square formal carry social
  brings: 递, 头衔, 电话, 交换, 双手, 印, 经理, 推, 微信, 商务, 公司, 上班, 工作
  says: office=上班的人用得多 | paper=一般是纸的 | small=个头不大 | square=方方正正的 | formal=正式场合用 | carry=能随身带着 | social=认识人时用得上
  own: 要双手递过去 | 上面人人都是经理 | 现在都改加微信了 | 头衔多得印不下
合同:
  is: office paper formal serious document important reading
  brings: 签字, 甲方, 违约, 条款, 盖章, 劳动, 租房, 一式两份, 到期, 手印, 公司, 上班, 工作
  says: office=工作中常见 | paper=一般是纸的 | formal=特别正式 | serious=一点不能马虎 | document=能当凭证 | important=得好好收着 | reading=得仔细读
  own: 一式两份 | 签之前看清小字 | 分甲方和乙方 | 反悔了要赔钱
印章:
  is: office small formal important held ancient
  brings: 盖, 公章, 印泥, 刻, 玉玺, 萝卜, 哈气, 红圈, 审批, 篆, 公司, 上班, 工作
  says: office=办公室里常见 | small=个头不大 | formal=正式场合要用 | important=丢了可麻烦 | held=拿在手里用 | ancient=古时候就有
  own: 用前爱哈口气 | 字是反着刻的 | 乾隆最爱往画上盖 | 萝卜也能刻一个
工牌:
  is: office document neck worn small carry plastic adult
  brings: 挂绳, 刷, 门禁, 照片, 大厂, 工号, 打卡, 狗牌, 胸前, 补办, 公司, 上班, 工作
  says: office=上班的人都熟 | document=能证明身份 | neck=常在脖子附近 | worn=是戴着的 | small=个头不大 | carry=得随身带着 | plastic=多半是塑料的 | adult=上了班才有
  own: 大厂的人下班也不摘 | 上面的照片最丑 | 忘带了进不了门 | 离职那天得交回去
PPT:
  is: office computer pictures app screen info
  brings: 幻灯片, 汇报, 模板, 翻页, 演示, 动画, 投影, 排版, 答辩, 画饼, 公司, 上班, 工作
  says: office=打工人都熟 | computer=一般用电脑弄 | pictures=里面图不少 | app=算是个软件 | screen=得看屏幕 | info=能装不少信息
  own: 干得好不如它做得好 | 最后一页是谢谢 | 到处找好看的模板 | 有的老师只会照着念
工资:
  is: money office happy adult important common
  brings: 发薪, 月光, 到账, 涨, 税后, 底薪, 条, 扣, 月底, 打工, 钱, 花, 块
  says: money=说白了就是钱 | office=上班就为它 | happy=见到它就开心 | adult=长大了才有 | important=过日子全靠它 | common=大多数人都有
  own: 到手没几天就没了 | 每月最盼的短信 | 同事之间不让打听 | 分税前和税后
年终奖:
  is: money office happy adult newyear unseen
  brings: 十三薪, 绩效, 过年, 缩水, 别人家, 发, 税, 离职, 盼, 钱, 花, 块, 几个月
  says: money=说白了就是钱 | office=打工人都惦记 | happy=拿到特别开心 | adult=上了班才有 | newyear=春节前后会想到 | unseen=有时连影都见不着
  own: 拿完它才辞职 | 别人家的总是更多 | 一般按几个月来算 | 有的公司拿产品来抵
奖学金:
  is: money college happy exam learn schooldays
  brings: 绩点, 学霸, 申请, 请客, 评, 励志, 名额, 答辩, 钱, 花, 块, 国家, 一等
  says: money=说白了就是钱 | college=念本科时很熟 | happy=拿到特别开心 | exam=得考得好 | learn=得用功才有 | schooldays=念书时才有
  own: 拿到了要被喊请客 | 绩点高才有份 | 分一等二等三等 | 名单得先公示
零花钱:
  is: money kids childhood happy family schooldays common
  brings: 爸妈, 每周, 攒, 小卖部, 扣, 五毛, 伸手, 家务, 老公, 不够, 钱, 花, 块
  says: money=能拿去买东西 | kids=小孩最惦记 | childhood=小时候特别盼 | happy=拿到就开心 | family=是家里人给的 | schooldays=上学那会儿很熟
  own: 得伸手向家里要 | 表现不好会被扣 | 全送给了小卖部 | 洗次碗能多挣两块
私房钱:
  is: money family adult nervous awkward funny
  brings: 藏, 老婆, 鞋垫, 没收, 小金库, 偷偷, 攒, 充公, 钱, 花, 块, 书里, 发现
  says: money=能拿去买东西 | family=跟家里人有关 | adult=多是大人的事 | nervous=整天提心吊胆 | awkward=被撞见很尴尬 | funny=段子里常拿它开涮
  own: 藏的地方很考验智商 | 被发现就充公 | 最怕家里大扫除 | 鞋垫底下可能就有
房租:
  is: money adult pricey annoying important common
  brings: 房东, 押一付三, 涨, 月付, 合租, 水电, 交, 催, 一半工资, 到期, 钱, 花, 块
  says: money=说白了就是钱 | adult=长大了才操心 | pricey=是笔大开销 | annoying=想到就头疼 | important=可不能忘了 | common=好多人都有这笔
  own: 押一付三 | 等于在给别人还贷 | 一续约就要涨 | 离地铁越近越高
房贷:
  is: money adult pricey lengthy nervous serious
  brings: 三十年, 月供, 利率, 首付, 银行, 公积金, 提前还, 奴, 断供, 本金, 钱, 花, 块
  says: money=说白了就是钱 | adult=长大了才操心 | pricey=是笔大开销 | lengthy=好多年都完不了 | nervous=压力特别大 | serious=一点不能马虎
  own: 一背就是三十年 | 有了它不敢辞职 | 头几年还的多是利息 | 公积金能顶一部分
硬币:
  is: money round metal small shiny flat hard numbers
  brings: 一元, 抛, 正反, 钢镚, 投, 许愿池, 菊花, 找零, 游戏, 叮当, 钱, 花, 块
  says: money=能拿去买东西 | round=圆圆的 | metal=是金属做的 | small=个头很小 | shiny=新的亮闪闪 | flat=扁扁的 | hard=咬都咬不动 | numbers=上面有数字
  own: 拿不定主意就抛它 | 许愿池底全是 | 过年会包进饺子里 | 摇摇车就吃这个
钞票:
  is: money paper flat square numbers carry important lightweight
  brings: 现金, 百元, 数, 假, 水印, 验, 印, 一沓, 找零, 钱, 花, 块, 毛爷爷
  says: money=能拿去买东西 | paper=是纸做的 | flat=薄薄的 | square=是长方形的 | numbers=上面有数字 | carry=能随身带着 | important=谁都离不开 | lightweight=没什么分量
  own: 对着光能辨真假 | 现在很少摸到了 | 红的那种最招人爱 | 背面印着风景
信用卡:
  is: money flat password shopping carry numbers adult
  brings: 刷, 透支, 额度, 还款, 账单, 分期, 逾期, 积分, 银行, 套现, 钱, 花, 块
  says: money=跟钱分不开 | flat=薄薄一片 | password=得设个密码 | shopping=买东西时会想到 | carry=能随身带着 | numbers=上面一串数字 | adult=成年了才能办
  own: 先花以后的 | 每月有个还款日 | 总来电话劝你分期 | 刷爆了就麻烦了
存钱罐:
  is: money container childhood ceramic kids home
  brings: 小猪, 硬币, 砸, 摇, 攒, 只进不出, 缝, 零钱, 满, 储蓄, 钱, 花, 块
  says: money=跟攒家底有关 | container=里面能装东西 | childhood=小时候有一个 | ceramic=好多是陶瓷的 | kids=小孩很熟 | home=一般摆在家里
  own: 多半是只小猪 | 想拿出来得砸 | 背上开着一条缝 | 摇一摇哗啦响
彩票:
  is: money luck paper numbers cheap addictive small adult
  brings: 中奖, 双色球, 五百万, 刮刮乐, 开奖, 两块, 号码, 福利, 头套, 暴富, 钱, 花, 块
  says: money=都是冲着钱去的 | luck=全看运气 | paper=就是一张纸 | numbers=上面有数字 | cheap=一次花不了多少 | addictive=有人特别上瘾 | small=小小一张 | adult=小孩不让买
  own: 两块钱买个梦 | 领奖要戴头套 | 还没中就想好怎么花了 | 有一种是现场刮的
股票:
  is: money luck updown numbers addictive nervous adult
  brings: 涨停, 跌, 韭菜, 牛市, 套牢, k线, 大盘, a股, 割肉, 散户, 钱, 花, 块
  says: money=都是冲着钱去的 | luck=多少看点运气 | updown=一会儿上一会儿下 | numbers=满眼都是数字 | addictive=容易上头 | nervous=看着心惊肉跳 | adult=是大人玩的
  own: 绿了就心疼 | 一买就跌一卖就涨 | 散户自称韭菜 | 下午三点就收工
基金:
  is: money updown numbers adult nervous luck
  brings: 定投, 理财, 经理, 净值, 收益, 亏, 赎回, 白酒, 回本, 支付宝, 钱, 花, 块
  says: money=都是冲着钱去的 | updown=一会儿上一会儿下 | adult=是大人玩的 | nervous=看着挺揪心 | luck=多少看点运气
  own: 请别人替你亏 | 讲究定投 | 跌了就去骂经理 | 卖出叫赎回
保险:
  is: money protect adult paid serious help
  brings: 理赔, 推销, 车, 意外, 平安, 保单, 受益人, 重疾, 条款, 卖, 钱, 花, 块
  says: money=跟钱分不开 | protect=能防个万一 | adult=大人才操心 | paid=得按时交钱 | serious=得认真研究 | help=出事了能帮上忙
  own: 买了却希望用不上 | 老同学突然联系多半为它 | 条款厚得看不懂 | 有车的每年都得续
发票:
  is: money paper numbers document office flat shopping small
  brings: 报销, 抬头, 税号, 开, 贴, 电子, 增值税, 财务, 刮奖, 收据, 钱, 花, 块
  says: money=花了钱才有 | paper=以前都是纸的 | numbers=上面好多数字 | document=能当凭证 | office=上班的人很熟 | flat=薄薄一张 | shopping=买完东西可以要 | small=个头不大
  own: 要先问抬头 | 报销全靠它 | 以前还能刮奖 | 税号填错就得重开
黄金:
  is: money yellow shiny pricey natural gift
  brings: 克, 金条, 首饰, 保值, 大妈, 周大福, 咬, 999, 矿, 三金, 钱, 花, 块
  says: money=能换不少钱 | shiny=亮闪闪的 | pricey=特别贵 | natural=是矿里挖出来的 | gift=送人很有面子
  own: 按克卖 | 是它总会发光 | 大妈最爱囤 | 古装剧里拿牙咬着验
钻石:
  is: money shiny hard pricey clear tiny natural
  brings: 克拉, 戒指, 恒久远, 求婚, 碳, 南非, 段位, 切割, 鸽子蛋, 王老五, 钱, 花, 块
  says: money=能值不少钱 | shiny=亮闪闪的 | hard=特别硬 | pricey=特别贵 | clear=是透明的 | tiny=就那么一小点 | natural=天然的最抢手
  own: 按克拉算 | 说到底就是碳 | 广告说它恒久远 | 河南能批量造
优惠券:
  is: money shopping numbers happy free common
  brings: 满减, 领, 过期, 凑单, 折扣, 叠加, 门槛, 抢, 外卖, 羊毛, 钱, 花, 块
  says: money=跟钱有关 | shopping=买东西时会想到 | numbers=上面有数字 | happy=拿到挺开心 | free=一般是白给的 | common=现在到处都是
  own: 为了用它反而多花 | 想起来时已过期 | 总差几块才够门槛 | 得掐着点去抢
身份证:
  is: document carry numbers important flat trip small
  brings: 18位, 照片, 丑, 实名, 补办, 户籍, 刷, 有效期, 复印, 正反面, 办, 证, 带
  says: document=能说明你是谁 | carry=出门常带着 | numbers=上面一串数字 | important=丢了可麻烦 | flat=薄薄一片 | trip=出远门少不了 | small=个头不大
  own: 上面的照片不想给人看 | 号码有十八位 | 进网吧得先刷它 | 复印要正反两面
户口本:
  is: document family important paper home serious
  brings: 户主, 迁, 偷, 落户, 派出所, 学区, 棕红, 全家, 籍贯, 办, 证, 带, 一页
  says: document=是一种证件 | family=跟家里人有关 | important=丢了可麻烦 | paper=里面是纸的 | home=平时放在家里 | serious=可不能乱借人
  own: 一家人一人一页 | 电视剧里常被偷去领证 | 孩子上学得看它 | 只有我妈知道放哪
结婚证:
  is: document wedding red couple important paper formal pair
  brings: 民政局, 领, 红底, 合照, 钢印, 持证, 520, 合法, 晒, 办, 证, 带, 九块
  says: document=是官方给的凭据 | wedding=办喜事会想到 | red=外皮是红的 | couple=是两个人感情的事 | important=得好好收着 | paper=里面是纸的 | formal=盖着章很正式 | pair=都是成对的
  own: 一发就是两本 | 照片是红底的 | 五月二十号排队领 | 拿到先发朋友圈
白板:
  is: classroom square learn white office
  brings: 马克笔, 会议, 擦, 磁贴
  says: classroom=教室里能见到 | square=方方正正的 | learn=讲课用得上 | white=颜色特别素净 | office=办公室里常见
  own: 用错笔就擦不掉 | 麻将里也有一张
