铅笔:
  is: stationery write long wood cheap held school childhood
  brings: 削, 橡皮, 芯, 断, 涂卡, 素描, 自动, hb, 咬, 文具, 学生, 用, 2b
  own: 越用越短 | 写错了能擦

钢笔:
  is: stationery write long metal held gift retro
  brings: 墨水, 笔尖, 漏墨, 练字, 吸, 派克, 签字, 胸前, 摔, 文具, 学生, 用, 英雄
  own: 肚子里得有墨水 | 摔一下尖就劈了

圆珠笔:
  is: stationery write long plastic cheap held buttons common
  brings: 按, 油, 芯, 蓝色, 弹簧, 滚珠, 漏油, 转, 咔哒, 画手表, 文具, 学生, 用
  own: 上课爱按得咔咔响 | 从没用完就丢了

毛笔:
  is: stationery write long chinese traditional held ancient soft
  brings: 书法, 墨, 宣纸, 狼毫, 文房四宝, 蘸, 春联, 马良, 砚, 悬腕, 文具, 学生, 用
  own: 文房四宝之首 | 尖是软的

粉笔:
  is: stationery write white classroom cheap fragile held disposable
  brings: 黑板, 灰, 老师, 扔, 头, 彩色, 折断, 板书, 吱, 讲台, 文具, 学生, 用
  own: 老师的远程武器 | 用完一手灰

蜡笔:
  is: stationery colourful kids held childhood cheap
  brings: 小新, 涂色, 画画, 幼儿园, 断, 油画棒, 一盒, 24色, 涂鸦, 蜡, 文具, 学生, 用
  own: 有个小新姓这个 | 幼儿园涂色用

荧光笔:
  is: stationery colourful held learn plastic lid long cheap
  brings: 划重点, 标记, 高亮, 课本, 笔记, 斜头, 亮, 复习, 涂, 文具, 学生, 用, 黄色
  own: 专门划重点 | 结果整页都是重点

橡皮:
  is: stationery small rubber cheap school square disposable
  brings: 擦, 屑, 铅笔, 丢, 借, 切, 错字, 香味, 同桌, 扎洞, 文具, 学生, 用
  own: 掉地上就消失 | 专门替人改错

修正带:
  is: stationery white plastic small school disposable held
  brings: 涂改, 错字, 盖住, 拉, 断, 齿轮, 改正液, 卷, 考试不让, 划, 文具, 学生, 用
  own: 把错误盖起来 | 扯出来就卷不回去

尺子:
  is: stationery measure long flat plastic school cheap held
  brings: 量, 直线, 厘米, 刻度, 三角, 打手心, 画线, 戒, 透明, 掰断, 文具, 学生, 用
  own: 画直线靠它 | 也能打手心

圆规:
  is: stationery metal pointed spin school tool held learn
  brings: 画圆, 两条腿, 针, 半径, 杨二嫂, 数学, 圆心, 铅芯, 扎, 几何, 文具, 学生, 用
  own: 一只脚站着一只脚转 | 鲁迅拿它形容过人

卷笔刀:
  is: stationery small school plastic childhood cheap
  brings: 削, 铅笔, 木屑, 转, 手摇, 花边, 断芯, 刀片, 孔, 尖, 文具, 学生, 用
  own: 吐出来一圈花边 | 塞进去转几下

文具盒:
  is: stationery container school openshut childhood carry square learn
  brings: 笔袋, 铁皮, 乘法表, 双层, 机关, 铅笔, 掉地上, 课程表, 装, 磁铁, 文具, 学生, 用
  own: 盖子里印着乘法表 | 掉地上全班回头

胶水:
  is: stationery sticky fasten cheap bottled disposable
  brings: 粘, 502, 手工, 贴, 干, 固体, 手指, 撕, 涂, 信封, 文具, 学生, 用
  own: 五零二最厉害 | 干了能从手上撕层皮

订书机:
  is: stationery fasten office metal desk tool
  brings: 钉, 装订, 咔嚓, 按, 卡, 文件, 针, 一沓, 左上角, 试卷, 文具, 学生, 用
  own: 一口咬住一沓纸 | 要用时总没钉

回形针:
  is: stationery fasten office metal tiny curved cheap lightweight
  brings: 夹, 别, 文件, 掰直, 取卡, 曲别, 串, 附件, 换别墅, 铁丝, 文具, 学生, 用
  own: 掰直了能取手机卡 | 是附件的图标

便利贴:
  is: stationery paper small office write square
  brings: 备忘, 提醒, 撕, 留言, 冰箱, 屏幕边, 女孩, 许愿墙, 记, 文具, 学生, 用, 黄色
  own: 显示器边上一圈都是 | 怕忘事就来一张

笔记本:
  is: stationery paper write square learn carry flat common
  brings: 记, 本子, 封面, 横线, 手账, 电脑, 第一页, 抄, 活页, 学霸, 文具, 学生, 用
  own: 只有第一页最工整 | 有种电脑也叫这个

文件夹:
  is: stationery office container flat plastic square computer openshut
  brings: 资料, 整理, 新建, 归档, 分类, 蓝色, a4, 桌面, 标签, 隐藏, 文具, 学生, 用
  own: 电脑里总在新建 | 把散的资料归到一起

书签:
  is: stationery flat small lightweight learn gift cheap
  brings: 夹, 页, 树叶, 流苏, 收藏, 浏览器, 标记, 文创, 折角, 文具, 学生, 用, 读到
  own: 替你记住看到哪 | 树叶也能当

计算器:
  is: stationery buttons measure screen electric numbers office handy
  brings: 算, 归零, 加减乘除, 卡西欧, 按, 等于, 会计, 太阳能, 语音, 考试, 文具, 学生, 用
  own: 会大声喊归零 | 有人拿它弹曲子

墨水:
  is: stationery liquid black write bottled retro disposable cheap
  brings: 钢笔, 蓝黑, 打翻, 吸, 染, 英雄, 瓶, 红, 屏, 文具, 学生, 用, 肚子里
  own: 有文化就是肚里有它 | 打翻了洗不掉

黑板:
  is: school classroom wall square write learn
  brings: 粉笔, 擦, 报, 值日, 板书, 敲, 指甲, 倒计时, 绿色, 反光, 老师, 学生, 上课
  own: 敲它就是划重点 | 其实多半是绿的

讲台:
  is: school classroom wood square common schooldays learn
  brings: 老师, 站, 三尺, 粉笔盒, 上去, 两侧, 护法, 看得清, 发言, 拍, 学生, 上课
  own: 站上去下面一清二楚 | 两边是特殊座位

课本:
  is: school reading paper classroom square schooldays learn important
  brings: 教材, 包书皮, 杜甫, 涂鸦, 翻到, 新书, 人教版, 背诵, 插图, 开学, 老师, 学生, 上课
  own: 里面的人像常被改造 | 发下来先包皮

字典:
  is: reading paper heavy square info learn
  brings: 新华, 查, 部首, 拼音, 厚, 生字, 牛津, 页, 释义, 没有放弃, 老师, 学生, 上课
  own: 按部首能找到 | 小学人手一本红的

作业:
  is: school write annoying everyday schooldays lengthy paper learn
  brings: 写, 抄, 交, 暑假, 忘带, 批改, 课代表, 赶, 狗吃了, 布置, 老师, 学生, 上课
  own: 没写就说忘带了 | 假期最后一晚创造奇迹

试卷:
  is: school exam paper write nervous flat classroom learn
  brings: 选择题, 分数, 发, 签字, 黄冈, 密封线, 压轴, 往后传, 红叉, 真题, 老师, 学生, 上课
  own: 从前往后传 | 背面还有题最吓人

成绩单:
  is: school exam paper nervous numbers document schooldays learn
  brings: 分数, 排名, 家长签字, 期末, 藏, 绩点, 评语, 不及格, 红灯, 寄, 老师, 学生, 上课
  own: 决定年过得好不好 | 不敢拿给爸妈

奖状:
  is: school paper happy wall childhood document learn
  brings: 三好学生, 贴墙, 表彰, 第一名, 颁发, 以资鼓励, 金黄, 荣誉, 奶奶, 进步, 老师, 学生, 上课
  own: 老家墙上贴满了 | 结尾是以资鼓励

红领巾:
  is: school red neck worn childhood cloth common
  brings: 少先队, 小学生, 系, 敬礼, 忘戴, 校门口, 三角, 雷锋, 鲜艳, 老师, 学生, 上课, 一角
  own: 忘带了就在校门口买 | 做了好事它更鲜艳

课程表:
  is: school time classroom info schooldays learn
  brings: 星期, 节次, 安排, 体育课, 贴, 早八, 调课, 格子, 抄, 没课, 老师, 学生, 上课
  own: 一周的命运都在上面 | 最先找体育在哪

毕业证:
  is: school document college important paper formal learn
  brings: 文凭, 学历, 学位, 找工作, 四年, 盖章, 学信网, 照片, 校长, 敲门砖, 老师, 学生, 上课
  own: 四年换一张纸 | 找工作的敲门砖

录取通知书:
  is: school document college happy summer milestone paper learn
  brings: 高考, 邮寄, 大学, ems, 金榜题名, 升学宴, 报到, 红色, 拆, 清华, 老师, 学生, 上课
  own: 那个夏天最盼的快递 | 收到了家里要摆酒

论文:
  is: school write college lengthy brainy reading learn
  brings: 查重, 答辩, 导师, 毕业, 知网, 致谢, 参考文献, 格式, 开题, 降重, 老师, 学生, 上课
  own: 最真诚的是致谢 | 最怕查重

作文:
  is: school write exam schooldays create brainy reading learn
  brings: 八百字, 跑题, 凑字数, 满分, 我的妈妈, 开头, 范文, 命题, 素材, 扶老奶奶, 老师, 学生, 上课
  own: 总在凑八百字 | 里面的妈妈总在雨夜背我

日记:
  is: write everyday paper solo reading schooldays
  brings: 秘密, 锁, 偷看, 天气晴, 记录, 正经人, 心情, 本, 流水账, 狂人, 老师, 学生, 上课
  own: 开头先写天气 | 最怕被爸妈翻到

语文:
  is: subject write schooldays important school learn exam classroom
  brings: 作文, 背诵, 阅读理解, 文言文, 古诗, 默写, 鲁迅, 拼音, 主科, 中心思想, 课, 老师, 考
  own: 总要猜作者在想啥 | 最怕背诵全篇

数学:
  is: subject brainy measure schooldays important school learn exam classroom
  brings: 函数, 几何, 方程, 公式, 解, 算, 应用题, 微积分, 小明, 捡笔, 课, 老师, 考
  own: 捡支笔就再也听不懂 | 不会就先写个解

英语:
  is: subject foreign schooldays important school learn exam classroom
  brings: 单词, 语法, 听力, 四六级, 李华, abandon, 口语, 字母, 完形填空, 李雷, 课, 老师, 考
  own: 总在替李华写信 | 背来背去还是第一个词

物理:
  is: subject brainy measure schooldays school learn exam classroom
  brings: 牛顿, 力, 电路, 小滑块, 加速度, 摩擦, 实验, 公式, 光, 受力分析, 课, 老师, 考
  own: 总有个小滑块 | 常假设没有摩擦

化学:
  is: subject brainy schooldays school learn exam classroom
  brings: 元素周期表, 实验, 方程式, 试管, 反应, 酸碱, 配平, 烧杯, 爆炸, 氢氦, 课, 老师, 考
  own: 要背一张周期表 | 做实验可能冒烟

生物:
  is: subject schooldays brainy school learn exam classroom
  brings: 细胞, 遗传, 显微镜, 豌豆, dna, 光合作用, 孟德尔, 解剖, 果蝇, 染色体, 课, 老师, 考
  own: 总拿豌豆和果蝇说事 | 要用显微镜

历史:
  is: subject schooldays school learn exam classroom ancient
  brings: 朝代, 年份, 背, 皇帝, 战争, 意义, 文科, 秦汉, 事件, 黑, 课, 老师, 考
  own: 要记很多年份 | 丢人的往事叫黑它

地理:
  is: subject schooldays school learn exam classroom brainy
  brings: 地图, 经纬, 气候, 洋流, 时区, 地球仪, 板块, 等高线, 季风, 文科, 课, 老师, 考
  own: 老师能徒手画圆 | 要算时差和洋流

体育课:
  is: subject outdoor sweat schooldays happy school
  brings: 自由活动, 被占, 跑圈, 操场, 解散, 热身, 哨, 器材, 八百米, 课, 老师, 考, 生病
  own: 老师总是被生病 | 最盼自由活动

高考:
  is: event exam nervous milestone summer serious school
  brings: 六月, 倒计时, 志愿, 状元, 准考证, 五三, 独木桥, 复读, 分数线, 送考, 学校, 同学, 老师
  own: 每年六月全城让路 | 被比作独木桥

考研:
  is: event exam nervous college lengthy serious school
  brings: 上岸, 图书馆, 政治, 复试, 调剂, 硕士, 张雪峰, 十二月, 学校, 同学, 老师, 二战, 肖四
  own: 成功了叫上岸 | 不行就二战

期末考试:
  is: event exam nervous schooldays serious classroom learn school
  brings: 复习, 划重点, 挂科, 突击, 放假, 通宵, 及格, 学期, 监考, 抱佛脚, 学校, 同学, 老师
  own: 熬过去就放假 | 老师会先划重点

军训:
  is: event sweat outdoor rules schooldays hardwork school
  brings: 教官, 晒黑, 站军姿, 迷彩, 正步, 拉歌, 求雨, 顺拐, 叠被子, 新生, 学校, 同学, 老师
  own: 天天盼着下雨 | 结束后黑三度

家长会:
  is: event nervous classroom family schooldays serious school
  brings: 班主任, 成绩, 点名, 回家挨打, 座位, 爸妈, 排名, 表扬, 告状, 门外, 学校, 同学, 老师
  own: 爸妈坐在我的座位 | 散场后可能挨一顿揍

毕业典礼:
  is: event milestone summer photo formal memory college school
  brings: 学士服, 拨穗, 扔帽子, 校长, 合影, 告别, 致辞, 哭, 散伙, 证书, 学校, 同学, 老师
  own: 帽子要往天上扔 | 之后就各奔东西

开学:
  is: schooldays autumn anyone learn divisive school
  brings: 九月, 补作业, 新书, 报到, 神兽, 第一课, 收心, 学费, 假期结束, 典礼, 学校, 同学, 老师
  own: 前一晚狂补作业 | 假期余额归零

春游:
  is: event spring outdoor happy childhood kids trip school
  brings: 零食, 大巴, 排队, 野餐, 作文, 公园, 睡不着, 小黄帽, 踏青, 分享, 学校, 同学, 老师
  own: 前一晚兴奋得睡不着 | 回来要写作文

暑假:
  is: school summer dayoff happy lengthy kids childhood schooldays relax
  brings: 两个月, 作业, 西瓜, 空调, 西游记, 补习班, 七八月, 游泳, 外婆家, 旅游, 学校, 同学, 上学
  own: 足足两个月 | 电视总重播老剧

寒假:
  is: school winter dayoff happy newyear kids childhood schooldays
  brings: 过年, 作业, 压岁钱, 一个月, 回家, 赖床, 元宵, 短, 春运, 长胖, 学校, 同学, 上学
  own: 中间夹着个年 | 过完元宵就到头

晚自习:
  is: school classroom learn quiet lengthy rules schooldays
  brings: 停电, 写作业, 晚霞, 传纸条, 后门, 高中, 刷题, 下课, 日光灯, 占课, 学校, 同学, 上学
  own: 最盼突然停电 | 窗外的霞特别好看

早读:
  is: school morning classroom learn everyday schooldays
  brings: 背书, 犯困, 课文, 领读, 单词, 站着, 大声, 补作业, 迟到, 偷吃, 学校, 同学, 上学
  own: 嘴在动人没醒 | 全班一起嗡嗡响

眼保健操:
  is: school eyes classroom everyday healthy schooldays
  brings: 轮刮眼眶, 太阳穴, 闭眼, 四白穴, 检查, 偷看, 广播, 八拍, 视力, 揉, 学校, 同学, 上学
  own: 总有人偷偷睁着 | 有一节要刮一圈

补习班:
  is: learn paid exam classroom schooldays indoor
  brings: 课外, 新东方, 一对一, 提分, 奥数, 家长, 学而思, 辅导, 双减, 鸡娃, 学校, 同学, 上学
  own: 周末被它占了 | 家长花钱买安心

逃课:
  is: school activity college nervous classroom schooldays
  brings: 点名, 翻墙, 网吧, 代答到, 旷, 被抓, 选修, 后门, 处分, 睡觉, 学校, 同学, 上学
  own: 偏偏那次点名了 | 得找人替你答到

作弊:
  is: school activity exam nervous awkward classroom negative
  brings: 小抄, 监考, 偷看, 传纸条, 零分, 处分, 开挂, 答案, 被抓, 枪手, 学校, 同学, 上学
  own: 监考老师专抓这个 | 字写得特别小

罚站:
  is: school activity awkward classroom negative childhood schooldays
  brings: 走廊, 墙角, 迟到, 腿酸, 面壁, 讲话, 门口, 没写作业, 出去, 学校, 同学, 上学, 后面
  own: 走廊是常用地点 | 别人坐着你不行

点名:
  is: school activity classroom nervous college brief schooldays
  brings: 到, 花名册, 代答, 签到, 缺勤, 提问, 低头, 学号, 随机, 平时分, 学校, 同学, 上学
  own: 一声到就过关 | 这时大家都低头

面试:
  is: office event nervous formal serious adult booking duo
  brings: 简历, 自我介绍, hr, 等通知, offer, 正装, 薪资, 缺点, 群面, 求职, 公司, 上班, 工作
  own: 先来段自我介绍 | 最后让你回去等通知

加班:
  is: office activity night annoying hardwork lengthy adult anyone
  brings: 996, 熬夜, 调休, 福报, 打车, 赶, 老板, 自愿, 猝死, 费, 公司, 上班, 工作
  own: 有人说是福报 | 到点了却走不了

开会:
  is: office event lengthy formal indoor annoying adult
  brings: 领导, ppt, 纪要, 发言, 例会, 走神, 投影, 总结, 简单说, 腾讯, 公司, 上班, 工作
  own: 一小时没结论 | 领导再补充两点

辞职:
  is: office activity adult serious anyone nervous
  brings: 裸, 跳槽, 信, 交接, 不干了, 世界那么大, 老板, 离, 挽留, 下家, 公司, 上班, 工作
  own: 天天想却不敢 | 理由是世界那么大

退休:
  is: activity elders milestone happy adult memory
  brings: 养老金, 六十, 延迟, 广场舞, 带孙子, 钓鱼, 返聘, 工龄, 旅游, 清闲, 公司, 上班, 工作
  own: 刚上班就盼着 | 不干活也有钱领

团建:
  is: office event party team divisive social adult
  brings: 聚餐, 拓展, 破冰, 爬山, 占用, 口号, 合影, 游戏, aa, 部门, 公司, 上班, 工作
  own: 最怕安排在周末 | 名义上是福利

年会:
  is: office event party social adult crowd
  brings: 抽奖, 节目, 阳光普照, 老板, 敬酒, 表演, 奖品, 尾牙, 总结, 不能停, 公司, 上班, 工作
  own: 就盼着抽奖 | 新人被迫上台跳舞

摸鱼:
  is: office activity relax anyone solo adult
  brings: 偷懒, 带薪, 划水, 切屏, 厕所, 老板来了, 刷手机, 浑水, 下班, 装忙, 公司, 上班, 工作
  own: 老板一来就切屏 | 带薪的快乐

请假:
  is: office activity anyone rules common booking
  brings: 病, 事, 条, 批准, 理由, 扣钱, 年假, 领导, 装病, 调休, 公司, 上班, 工作
  own: 理由得编得像 | 要等上面批

简历:
  is: office paper info write formal adult reading
  brings: 投, 求职, 经历, 一页, 海投, 精通, 照片, 模板, 石沉大海, 学历, 公司, 上班, 工作
  own: 会一点就写精通 | 投出去常没回音

名片:
  is: office paper small square formal carry social
  brings: 递, 头衔, 电话, 交换, 双手, 印, 经理, 推, 微信, 商务, 公司, 上班, 工作
  own: 要双手递过去 | 上面人人都是经理

合同:
  is: office paper formal serious document important reading
  brings: 签字, 甲方, 违约, 条款, 盖章, 劳动, 租房, 一式两份, 到期, 手印, 公司, 上班, 工作
  own: 一式两份 | 签之前看清小字

印章:
  is: office small formal important held ancient
  brings: 盖, 公章, 印泥, 刻, 玉玺, 萝卜, 哈气, 红圈, 审批, 篆, 公司, 上班, 工作
  own: 用前爱哈口气 | 字是反着刻的

工牌:
  is: office document neck worn small carry plastic adult
  brings: 挂绳, 刷, 门禁, 照片, 大厂, 工号, 打卡, 狗牌, 胸前, 补办, 公司, 上班, 工作
  own: 大厂的人下班也不摘 | 上面的照片最丑

PPT:
  is: office computer pictures app screen info
  brings: 幻灯片, 汇报, 模板, 翻页, 演示, 动画, 投影, 排版, 答辩, 画饼, 公司, 上班, 工作
  own: 干得好不如它做得好 | 最后一页是谢谢

工资:
  is: money office happy adult important common
  brings: 发薪, 月光, 到账, 涨, 税后, 底薪, 条, 扣, 月底, 打工, 钱, 花, 块
  own: 到手没几天就没了 | 每月最盼的短信

年终奖:
  is: money office happy adult newyear unseen
  brings: 十三薪, 绩效, 过年, 缩水, 别人家, 发, 税, 离职, 盼, 钱, 花, 块, 几个月
  own: 拿完它才辞职 | 别人家的总是更多

奖学金:
  is: money college happy exam learn schooldays
  brings: 绩点, 学霸, 申请, 请客, 评, 励志, 名额, 答辩, 钱, 花, 块, 国家, 一等
  own: 拿到了要被喊请客 | 绩点高才有份

零花钱:
  is: money kids childhood happy family schooldays common
  brings: 爸妈, 每周, 攒, 小卖部, 扣, 五毛, 伸手, 家务, 老公, 不够, 钱, 花, 块
  own: 得伸手向家里要 | 表现不好会被扣

私房钱:
  is: money family adult nervous awkward funny
  brings: 藏, 老婆, 鞋垫, 没收, 小金库, 偷偷, 攒, 充公, 钱, 花, 块, 书里, 发现
  own: 藏的地方很考验智商 | 被发现就充公

房租:
  is: money adult pricey annoying important common
  brings: 房东, 押一付三, 涨, 月付, 合租, 水电, 交, 催, 一半工资, 到期, 钱, 花, 块
  own: 押一付三 | 等于在给别人还贷

房贷:
  is: money adult pricey lengthy nervous serious
  brings: 三十年, 月供, 利率, 首付, 银行, 公积金, 提前还, 奴, 断供, 本金, 钱, 花, 块
  own: 一背就是三十年 | 有了它不敢辞职

硬币:
  is: money round metal small shiny flat hard numbers
  brings: 一元, 抛, 正反, 钢镚, 投, 许愿池, 菊花, 找零, 游戏, 叮当, 钱, 花, 块
  own: 拿不定主意就抛它 | 许愿池底全是

钞票:
  is: money paper flat square numbers carry important lightweight
  brings: 现金, 百元, 数, 假, 水印, 验, 印, 一沓, 找零, 钱, 花, 块, 毛爷爷
  own: 对着光能辨真假 | 现在很少摸到了

信用卡:
  is: money flat password shopping carry numbers adult
  brings: 刷, 透支, 额度, 还款, 账单, 分期, 逾期, 积分, 银行, 套现, 钱, 花, 块
  own: 先花以后的 | 每月有个还款日

存钱罐:
  is: money container childhood ceramic kids home
  brings: 小猪, 硬币, 砸, 摇, 攒, 只进不出, 缝, 零钱, 满, 储蓄, 钱, 花, 块
  own: 多半是只小猪 | 想拿出来得砸

彩票:
  is: money luck paper numbers cheap addictive small adult
  brings: 中奖, 双色球, 五百万, 刮刮乐, 开奖, 两块, 号码, 福利, 头套, 暴富, 钱, 花, 块
  own: 两块钱买个梦 | 领奖要戴头套

股票:
  is: money luck updown numbers addictive nervous adult
  brings: 涨停, 跌, 韭菜, 牛市, 套牢, k线, 大盘, a股, 割肉, 散户, 钱, 花, 块
  own: 绿了就心疼 | 一买就跌一卖就涨

基金:
  is: money updown numbers adult nervous luck
  brings: 定投, 理财, 经理, 净值, 收益, 亏, 赎回, 白酒, 回本, 支付宝, 钱, 花, 块
  own: 请别人替你亏 | 讲究定投

保险:
  is: money protect adult paid serious help
  brings: 理赔, 推销, 车, 意外, 平安, 保单, 受益人, 重疾, 条款, 卖, 钱, 花, 块
  own: 买了却希望用不上 | 老同学突然联系多半为它

发票:
  is: money paper numbers document office flat shopping small
  brings: 报销, 抬头, 税号, 开, 贴, 电子, 增值税, 财务, 刮奖, 收据, 钱, 花, 块
  own: 要先问抬头 | 报销全靠它

黄金:
  is: money yellow shiny pricey natural gift
  brings: 克, 金条, 首饰, 保值, 大妈, 周大福, 咬, 999, 矿, 三金, 钱, 花, 块
  own: 按克卖 | 是它总会发光

钻石:
  is: money shiny hard pricey clear tiny natural
  brings: 克拉, 戒指, 恒久远, 求婚, 碳, 南非, 段位, 切割, 鸽子蛋, 王老五, 钱, 花, 块
  own: 按克拉算 | 说到底就是碳

优惠券:
  is: money shopping numbers happy free common
  brings: 满减, 领, 过期, 凑单, 折扣, 叠加, 门槛, 抢, 外卖, 羊毛, 钱, 花, 块
  own: 为了用它反而多花 | 想起来时已过期

身份证:
  is: document carry numbers important flat trip small
  brings: 18位, 照片, 丑, 实名, 补办, 户籍, 刷, 有效期, 复印, 正反面, 办, 证, 带
  own: 上面的照片不想给人看 | 号码有十八位

户口本:
  is: document family important paper home serious
  brings: 户主, 迁, 偷, 落户, 派出所, 学区, 棕红, 全家, 籍贯, 办, 证, 带, 一页
  own: 一家人一人一页 | 电视剧里常被偷去领证

结婚证:
  is: document wedding red couple important paper formal pair
  brings: 民政局, 领, 红底, 合照, 钢印, 持证, 520, 合法, 晒, 办, 证, 带, 九块
  own: 一发就是两本 | 照片是红底的

白板:
  is: classroom square learn white office
  brings: 马克笔, 会议, 擦, 磁贴
