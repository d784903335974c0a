篮球:
  is: sport team sweat olympic men ball compete court skill exercise
  brings: nba, 投篮, 扣, 三分, 科比, 乔丹, 姚明, 运球, 框, 五个人, 打, 比赛, 球
  own: 个子高占便宜 | 远投算三分

足球:
  is: sport team sweat olympic foot fans ball compete court skill
  brings: 世界杯, 梅西, 射门, 越位, 守门员, 国足, 点球, 十一人, 草坪, c罗, 打, 比赛, 球
  own: 踢半天可能零比零 | 国家队总挨骂

排球:
  is: sport team net olympic sweat ball compete court skill exercise
  brings: 女排, 郎平, 扣, 拦网, 垫, 发球, 沙滩, 二传, 六人, 手腕, 打, 比赛, 球
  own: 女队是国人的骄傲 | 垫得胳膊通红

乒乓球:
  is: sport racket net olympic duo indoor ball compete court skill
  brings: 国球, 马龙, 张怡宁, 台, 旋转, 直拍, 擦边, 小, 刘国梁, 发球, 打, 比赛, 球
  own: 国内夺冠比世界还难 | 隔着一张桌子打

羽毛球:
  is: sport racket net olympic duo sweat ball compete court skill allages
  brings: 林丹, 扣杀, 风, 李宗伟, 双打, 捡, 挂树, 高远, 鹅毛, 拍, 打, 比赛, 球
  own: 有风就打不了 | 常挂在树上

网球:
  is: sport racket net olympic duo sweat ball compete court skill outdoor
  brings: 李娜, 温网, 大满贯, 费德勒, 郑钦文, 王子, 红土, 发球, 黄绿, ace, 打, 比赛, 球
  own: 计分是十五三十四十 | 有四大满贯

台球:
  is: sport racket indoor men fun duo ball compete court skill
  brings: 斯诺克, 黑八, 丁俊晖, 杆, 袋, 巧粉, 白球, 桌, 开球, 走位, 打, 比赛, 球
  own: 要趴在桌上瞄 | 黑的得最后进

保龄球:
  is: sport indoor fun paid limb ball compete court skill
  brings: 瓶, 全中, 球道, 三个洞, 滚, 沟, 换鞋, 十个, 补中, 撞, 打, 比赛, 球
  own: 一下放倒十个 | 上面有三个指洞

高尔夫:
  is: sport racket outdoor pricey elegant olympic ball compete court skill
  brings: 挥杆, 洞, 果岭, 球童, 草坪, 老虎伍兹, 富人, 小鸟, 谈生意, 大众, 打, 比赛, 球
  own: 杆数越少越好 | 老板们边玩边谈生意

棒球:
  is: sport racket team outdoor foreign sweat ball compete court skill
  brings: 全垒打, 帽, 投手, 手套, 本垒, 三振, 日本, 美国, 棍, 服, 打, 比赛, 球
  own: 帽子比运动本身流行 | 打完要跑一圈

橄榄球:
  is: sport team sweat foreign outdoor ball compete court skill
  brings: 超级碗, 撞, 头盔, 椭圆, 达阵, 美式, 四分卫, 护甲, 啦啦队, 抱, 打, 比赛, 球
  own: 用的家伙不是圆的 | 抱着就往前撞

跑步:
  is: sport sweat solo exercise foot healthy free limb
  brings: 配速, 晨, 夜, 公里, 操场, 八百米, 减肥, 机, 喘, 鞋, 练, 运动, 动作
  own: 有双鞋就能开始 | 八百米是噩梦

马拉松:
  is: sport sweat lengthy foot compete olympic outdoor limb
  brings: 42公里, 配速, 补给, 完赛, 奖牌, 封路, 跑, 耐力, 练, 运动, 动作, 全程, 半程
  own: 四十二公里多 | 能坚持完就算赢

游泳:
  is: sport water summer olympic skill healthy wet limb
  brings: 蛙, 换气, 泳池, 狗刨, 呛水, 泳镜, 孙杨, 旱鸭子, 蝶, 练, 运动, 动作, 自由
  own: 学的时候喝了不少水 | 有一式是学青蛙

跳水:
  is: sport water olympic skill compete jump court limb
  brings: 水花, 全红婵, 十米台, 郭晶晶, 翻腾, 梦之队, 板, 股价, 入水, 打分, 练, 运动, 动作
  own: 动静越小分越高 | 股价大跌也这么说

潜水:
  is: sport water sea skill danger trip pricey limb
  brings: 氧气瓶, 珊瑚, 脚蹼, 深, 面镜, 考证, 群里, 浮, 耳压, 鱼, 练, 运动, 动作
  own: 群里不说话也叫这个 | 要背着气瓶

冲浪:
  is: sport water sea skill cool summer thrill limb
  brings: 板, 浪, 夏威夷, 万宁, 网上, 平衡, 晒黑, 站起来, 划水, 海边, 练, 运动, 动作
  own: 上网也曾这么叫 | 站在板上等时机

滑雪:
  is: sport ice winter skill thrill olympic pricey limb
  brings: 单板, 双板, 谷爱凌, 雪道, 缆车, 摔, 护臀, 崇礼, 雪镜, 骨科, 练, 运动, 动作
  own: 摔了容易进骨科 | 分单板双板

滑冰:
  is: sport ice winter skill olympic fast foot limb
  brings: 冰刀, 花样, 短道, 摔, 冰场, 王濛, 羽生结弦, 旋转, 什刹海, 溜, 练, 运动, 动作
  own: 脚下踩着刀 | 有花样的也有比速度的

滑板:
  is: sport wheels youth cool skill street foot limb
  brings: 鞋, 摔, ollie, 街头, 少年, 翻, 平衡, 王一博, 蹬, 坡, 练, 运动, 动作
  own: 有首歌唱它的鞋 | 一只脚蹬地走

轮滑:
  is: sport wheels kids skill foot park limb
  brings: 旱冰, 溜冰鞋, 护膝, 摔, 绕桩, 直排, 广场, 刹车, 刷街, 头盔, 练, 运动, 动作
  own: 鞋底下会滚 | 也叫旱冰

跳绳:
  is: sport jump exercise sweat cord cheap healthy limb kids schooldays
  brings: 一分钟, 双摇, 计数, 绊, 中考, 减肥, 甩, 大绳, 抽到, 个, 练, 运动, 动作
  own: 按一分钟多少个算 | 失误了会抽到自己

跳高:
  is: sport jump olympic compete exercise skill court limb
  brings: 横杆, 背越, 垫子, 助跑, 撑杆, 高度, 田径, 过杆, 三次, 跨越, 练, 运动, 动作
  own: 背对着过去 | 杆掉了就不算

跳远:
  is: sport jump olympic compete exercise foot court limb
  brings: 沙坑, 立定, 助跑, 踏板, 米, 田径, 摆臂, 犯规, 体测, 练, 运动, 动作, 三级
  own: 最后落进沙坑 | 往后一坐就亏了

拔河:
  is: sport team compete sweat cord schooldays hand limb
  brings: 绳, 加油, 红布, 后仰, 胖子, 班级, 手疼, 摔倒, 力气, 练, 运动, 动作, 一二
  own: 往后退才能赢 | 体重大的最受欢迎

举重:
  is: sport olympic compete sweat gym indoor limb skill
  brings: 杠铃, 抓举, 挺举, 公斤, 大力士, 镁粉, 深蹲, 级别, 吼, 腰带, 练, 运动, 动作
  own: 过头顶还得稳住 | 上场前手抹白粉

体操:
  is: sport olympic skill compete indoor jump limb
  brings: 李宁, 平衡木, 吊环, 鞍马, 单杠, 落地, 空翻, 柔韧, 广播, 打分, 练, 运动, 动作
  own: 落地要站稳 | 李宁是干这个的

拳击:
  is: sport compete duo danger sweat olympic hand limb
  brings: 泰森, 手套, ko, 擂台, 回合, 沙袋, 勾拳, 读秒, 邹市明, 牙套, 练, 运动, 动作
  own: 倒下了有人数到十 | 有人咬过耳朵

跆拳道:
  is: sport compete foot olympic foreign duo sweat limb
  brings: 黑带, 踢, 木板, 韩国, 道服, 腰带, 喊, 兴趣班, 鞠躬, 下劈, 练, 运动, 动作
  own: 看腰带颜色知水平 | 表演爱踢木板

摔跤:
  is: sport compete duo olympic sweat ancient limb
  brings: 蒙古, 爸爸, 抱, 过肩, 相扑, 垫子, 压, 绊, 跌倒, 那达慕, 练, 运动, 动作
  own: 走路不小心也会 | 有部印度电影讲它

武术:
  is: sport chinese traditional skill sweat cool ancient limb
  brings: 功夫, 少林, 李小龙, 马步, 套路, 刀枪, 成龙, 门派, 师父, 拳, 练, 运动, 动作
  own: 老外以为我们都会 | 先从扎马步开始

太极拳:
  is: sport slow chinese elders park traditional morning limb
  brings: 张三丰, 以柔克刚, 推手, 阴阳, 白衣, 四两拨千斤, 云手, 养生, 切西瓜, 武当, 练, 运动, 动作
  own: 讲究以柔克刚 | 口诀像在切西瓜

瑜伽:
  is: sport slow women relax gym indoor healthy limb
  brings: 垫, 拉伸, 冥想, 印度, 柔韧, 裤, 呼吸, 体式, 下犬, 球, 练, 运动, 动作
  own: 把自己拧成麻花 | 裤子比它本身还火

广场舞:
  is: sport elders music loud park night crowd limb
  brings: 大妈, 凤凰传奇, 音响, 小苹果, 扰民, 领舞, 队形, 最炫民族风, 抢地盘, 扇子, 练, 运动, 动作
  own: 凤凰传奇是标配 | 晚饭后准时集合

射箭:
  is: sport olympic skill ancient compete hand limb
  brings: 弓, 靶, 十环, 瞄准, 后羿, 丘比特, 拉弦, 百步穿杨, 韩国, 红心, 练, 运动, 动作
  own: 后羿最擅长 | 正中间是十环

击剑:
  is: sport olympic duo compete elegant foreign indoor limb
  brings: 面罩, 白衣, 刺, 佩, 花, 亮灯, 贵族, 弓步, 孙一文, 重, 练, 运动, 动作
  own: 穿一身白戴面罩 | 戳中了会亮灯

攀岩:
  is: sport thrill danger hand sweat skill limb
  brings: 绳, 抱石, 峭壁, 镁粉, 徒手, 支点, 臂力, 登顶, 安全带, 墙, 练, 运动, 动作
  own: 像壁虎一样 | 墙上全是彩色疙瘩

爬山:
  is: sport mountain outdoor sweat weekend scenic foot limb
  brings: 登顶, 日出, 台阶, 腿抖, 拐杖, 泰山, 张东升, 缆车, 快到了, 下山, 练, 运动, 动作
  own: 下来的人都说快到了 | 有部剧让这邀请变可怕

俯卧撑:
  is: sport gym sweat hand solo limb
  brings: 胸肌, 趴, 罚, 一组, 手臂, 标准, 军训, 单手, 几个, 撑地, 练, 运动, 动作
  own: 教官爱拿它罚人 | 脸朝地一上一下

仰卧起坐:
  is: sport gym sweat exercise updown limb
  brings: 腹肌, 压脚, 抱头, 一分钟, 垫子, 体测, 躺, 肚子, 卷腹, 数, 练, 运动, 动作
  own: 要有人帮忙压脚 | 躺下了又得上来

骑马:
  is: sport outdoor grassland ancient skill thrill limb cool
  brings: 缰绳, 鞍, 驾, 颠, 草原, 马术, 屁股疼, 奔, 镫, 舞, 练, 运动, 动作
  own: 喊一声驾就走 | 下来屁股疼

赛车:
  is: sport fast compete danger loud pricey thrill modern
  brings: f1, 漂移, 弯道, 韩寒, 进站, 头盔, 引擎, 舒马赫, 拉力, 圈, 练, 运动, 动作
  own: 换胎只要两三秒 | 讲究弯道超越

蹦极:
  is: activity thrill scary cord jump paid brief updown
  brings: 跳, 绳, 高空, 尖叫, 失重, 推, 弹, 绑脚, 恐高, 勇气, 玩, 去, 刺激
  own: 花钱让人推下去 | 命悬一根绳

钓鱼:
  is: activity water outdoor lengthy men quiet luck relax
  brings: 竿, 饵, 空军, 浮漂, 姜太公, 上钩, 打窝, 河边, 执法, 佬, 玩, 去, 刺激
  own: 空手而归叫空军 | 愿者上钩

象棋:
  is: game board brainy duo chinese elders park compete fun
  brings: 将军, 楚河汉界, 马走日, 车, 炮, 卒, 过河, 悔棋, 残局, 帅, 玩, 输, 赢
  own: 中间隔着一条河 | 围观的比下的还急

围棋:
  is: game board brainy duo blackwhite chinese lengthy compete fun
  brings: 柯洁, 阿尔法狗, 段位, 气, 眼, 落子, 十九路, 劫, 聂卫平, 目, 玩, 输, 赢
  own: 顶尖高手输给了电脑 | 比谁占的地盘大

五子棋:
  is: game board brainy duo blackwhite schooldays allages compete fun
  brings: 连成, 一线, 堵, 双三, 作业本, 先手, 斜, 格子, 简单, 活四, 玩, 输, 赢
  own: 在作业本上也能下 | 连成一条线就赢

跳棋:
  is: game board colourful brainy childhood allages compete fun
  brings: 玻璃珠, 六角, 搭桥, 连跳, 弹珠, 对面, 六人, 三角, 挡路, 隔, 玩, 输, 赢
  own: 盘是六角星形 | 要把全家搬到对面

飞行棋:
  is: game board luck colourful childhood allages party compete fun
  brings: 骰子, 六, 起飞, 撞, 终点, 四色, 回家, 叠, 机场, 倒退, 玩, 输, 赢
  own: 掷到六才能出门 | 快到终点被撞回家

麻将:
  is: game cards luck chinese elders addictive compete fun
  brings: 胡, 碰, 杠, 三缺一, 自摸, 四川, 搓, 筒, 点炮, 东南西北, 玩, 输, 赢
  own: 最怕三缺一 | 洗的时候哗啦啦

扑克:
  is: game cards luck paper party allages cheap compete fun
  brings: 54张, 大小王, 黑桃, 洗牌, 炸弹, 顺子, 魔术, 红心, 德州, 脸, 玩, 输, 赢
  own: 一副五十四张 | 有四种花色

斗地主:
  is: game cards luck brainy chinese addictive allages compete fun
  brings: 王炸, 农民, 三带一, 欢乐豆, 抢, 飞机, 春天, 三人, 要不起, 加倍, 玩, 输, 赢
  own: 总是二打一 | 等得花儿都谢了

狼人杀:
  is: game party brainy youth team cards lengthy compete fun
  brings: 预言家, 女巫, 天黑请闭眼, 投票, 平民, 猎人, 悍跳, 发言, 金水, 刀, 玩, 输, 赢
  own: 天黑请闭眼 | 预言家总是第一个走

剧本杀:
  is: game party brainy youth plot recent paid fun
  brings: 凶手, 推理, dm, 线索, 角色, 搜证, 拼车, 情感本, 复盘, 换装, 玩, 输, 赢
  own: 一玩就是一下午 | 每人先读一份小册子

密室逃脱:
  is: game brainy youth team thrill paid indoor fun
  brings: 解谜, 机关, 密码, npc, 线索, 对讲机, 恐怖, 限时, 单线, 锁, 玩, 输, 赢
  own: 花钱把自己关起来 | 卡住了用对讲机求助

真心话大冒险:
  is: game party awkward youth thrill social fun
  brings: 转瓶子, 惩罚, 秘密, 表白, 二选一, 提问, 八卦, 喝酒, 起哄, 打电话, 玩, 输, 赢
  own: 两个选项都不想选 | 有人借机表白

石头剪刀布:
  is: game luck hand duo brief allages compete fun
  brings: 猜拳, 三局两胜, 出, 平局, 慢出, 决定, 包, 锤, 手势, 哆啦a梦, 玩, 输, 赢
  own: 最快的决定办法 | 输了就说三局两胜

捉迷藏:
  is: game kids childhood free compete fun
  brings: 躲, 找, 数数, 柜子, 猫猫, 蒙眼, 藏好, 门后, 抓, 憋笑, 玩, 输, 赢
  own: 一个人数数其他人跑 | 太厉害会被忘掉

老鹰捉小鸡:
  is: game kids childhood team outdoor fun
  brings: 母鸡, 排队, 拽衣服, 尾巴, 张开手, 幼儿园, 甩, 抓, 保护, 操场, 玩, 输, 赢
  own: 排最后的最危险 | 一长串人拽着衣角

丢手绢:
  is: game kids childhood free outdoor fun
  brings: 围圈, 不要告诉他, 追, 蹲, 儿歌, 表演节目, 幼儿园, 跑, 玩, 输, 赢, 轻轻, 后面
  own: 大家不要告诉他 | 围成一圈蹲着

跳皮筋:
  is: game kids childhood jump women schooldays foot compete fun cord limb
  brings: 马兰开花, 二十一, 课间, 撑, 脚踝, 口诀, 女生, 升级, 椅子, 勾, 玩, 输, 赢
  own: 马兰开花二十一 | 要两个人当桩

打雪仗:
  is: game winter ice outdoor free north kids fun
  brings: 雪球, 扔, 脖子, 埋, 冻手, 偷袭, 南方人, 团, 盆, 手套, 玩, 输, 赢
  own: 北方人玩起来像拼命 | 最怕被塞进领子

大富翁:
  is: game luck money party lengthy childhood foreign compete fun
  brings: 骰子, 买地, 过路费, 破产, 盖房, 机会, 监狱, 地产, 钞票, 命运, 玩, 输, 赢
  own: 走到别人地盘要交钱 | 玩到有人破产

王者荣耀:
  is: game phone online team youth addictive compete fun
  brings: 打野, 上分, 排位, 鲁班, 五杀, 皮肤, 水晶, 峡谷, 小学生, 腾讯, 玩, 输, 赢
  own: 输了都怪打野 | 历史人物全在里头打架

英雄联盟:
  is: game computer online team youth addictive men compete fun
  brings: lol, 亚索, 德玛西亚, 网吧, s赛, faker, 补刀, 大龙, 盖伦, 峡谷, 玩, 输, 赢
  own: 网吧里曾经全是它 | 有个快乐的风男

和平精英:
  is: game phone online team youth addictive thrill compete fun
  brings: 吃鸡, 跳伞, 毒圈, 空投, 三级头, 98k, 伏地魔, 成盒, 舔包, 平底锅, 玩, 输, 赢
  own: 赢了今晚吃鸡 | 有人落地就成盒

俄罗斯方块:
  is: game retro solo addictive screen brainy childhood fun
  brings: 消除, 一行, 长条, 旋转, 下落, 堆, 掌机, 缝, 加速, 七种, 玩, 输, 赢
  own: 长条总是不来 | 填满一行就消失

贪吃蛇:
  is: game retro solo addictive screen phone childhood fun
  brings: 诺基亚, 变长, 撞墙, 尾巴, 豆, 转弯, 像素, 大作战, 咬自己, 方向键, 玩, 输, 赢
  own: 越长越难活 | 诺基亚上的经典

消消乐:
  is: game phone solo addictive colourful allages screen fun
  brings: 关卡, 开心, 小动物, 步数, 妈妈, 交换, 连, unbelievable, 玩, 输, 赢, 三个, 精力
  own: 三个一样就没了 | 妈妈玩到几千关

植物大战僵尸:
  is: game solo addictive screen childhood parts fun
  brings: 豌豆, 向日葵, 阳光, 坚果, 戴夫, 脑子, 一大波, 草坪, 樱桃炸弹, 塔防, 玩, 输, 赢
  own: 输了脑子会被吃掉 | 先种向日葵攒阳光

我的世界:
  is: game screen create addictive kids fun
  brings: 方块, 挖矿, 苦力怕, 史蒂夫, 像素, 建房, 红石, 撸树, 钻石, 生存, 玩, 输, 赢
  own: 开局先撸树 | 连太阳都是方块

数独:
  is: game brainy numbers solo lengthy fun
  brings: 九宫格, 填, 一到九, 不重复, 铅笔, 报纸, 推理, 行列, 空格, 逻辑, 玩, 输, 赢
  own: 一到九不能重复 | 填错一格全盘重来

积木:
  is: toy kids manual colourful childhood fun
  brings: 乐高, 搭, 拼, 踩到, 城堡, 倒, 颗粒, 图纸, 块, 堆, 玩, 小时候, 买
  own: 光脚踩到特别疼 | 搭得越高越怕倒

拼图:
  is: toy manual lengthy brainy solo fun
  brings: 一千片, 缺一块, 边角, 碎片, 裱, 图案, 找, 耐心, 凹凸, 完整, 玩, 小时候, 买
  own: 最后总少一块 | 一般先从边上开始

魔方:
  is: toy square colourful brainy skill small fun
  brings: 六面, 还原, 公式, 三阶, 拧, 盲, 打乱, 速, 拆, 一面, 玩, 小时候, 买
  own: 多数人只会一面 | 高手几秒就搞定

风筝:
  is: toy fly cord spring outdoor air traditional fun
  brings: 放, 线, 潍坊, 纸鸢, 断, 挂树, 跑, 燕子, 风, 追, 玩, 小时候, 买
  own: 飞再高也被牵着 | 潍坊什么都敢放

气球:
  is: toy air lightweight colourful rubber kids decor
  brings: 吹, 爆, 氢, 飞走, 告白, 扎, 生日, 打, 砰, 飘, 玩, 小时候, 买
  own: 一松手就跑了 | 最怕针

陀螺:
  is: toy spin childhood skill small floor kids fun
  brings: 抽, 鞭子, 转, 盗梦空间, 战斗, 指尖, 大爷, 忙, 平衡, 尖, 玩, 小时候, 买
  own: 越挨抽越来劲 | 忙起来就像它

悠悠球:
  is: toy spin cord childhood skill updown small fun
  brings: 火力少年王, 招式, 甩, 收回, 绳, 轴承, 手指, 打结, 玩, 小时候, 买, 睡眠, 溜溜
  own: 扔出去还会回来 | 有部少年剧带火了它

弹珠:
  is: toy glass round tiny childhood clear cheap fun
  brings: 弹, 趴地上, 洞, 跳棋, 赢, 花心, 楼上, 滚, 汽水, 一把, 玩, 小时候, 买
  own: 趴在地上瞄 | 半夜楼上像有它在掉

毽子:
  is: toy foot park lightweight skill fun
  brings: 踢, 鸡毛, 铜钱, 围圈, 个数, 花样, 脚, 接, 课间, 落地, 玩, 小时候, 买
  own: 几根鸡毛一个底 | 不能让它落地

呼啦圈:
  is: toy ring spin plastic sweat limb colourful fun
  brings: 腰, 扭, 减肥, 转, 掉, 杂技, 套, 瘦, 胯, 脖子, 玩, 小时候, 买
  own: 得不停扭腰 | 一停就掉

水枪:
  is: toy water summer plastic kids held fun
  brings: 滋, 打水仗, 泼水节, 漂流, 灌, 喷, 加压, 射, 湿透, 背包, 玩, 小时候, 买
  own: 打中了只会湿 | 弹药随处能补

洋娃娃:
  is: toy kids cute women childhood pretty gift
  brings: 芭比, 换装, 梳头, 过家家, 小熊跳舞, 金发, 裙子, 眨眼, 恐怖片, 布, 玩, 小时候, 买
  own: 和小熊一起跳舞 | 半夜看有点瘆人

毛绒玩具:
  is: toy soft furry cute gift kids bedroom
  brings: 泰迪熊, 抱, 公仔, 玩偶, 抓, 棉花, 床头, 陪睡, 娃娃, jellycat, 玩, 小时候, 买
  own: 床上一半位置归它们 | 抱着睡很安心

盲盒:
  is: toy luck youth recent addictive small paid fun
  brings: 泡泡玛特, 隐藏款, 拆, 摇, 重复, 端盒, 手办, 系列, 抽, 惊喜, 玩, 小时候, 买
  own: 拆开前不知道是啥 | 都想要隐藏款

橡皮泥:
  is: toy soft colourful manual kids childhood fun
  brings: 捏, 彩, 搓, 混色, 干, 模具, 手工课, 黏土, 造型, 揉, 玩, 小时候, 买
  own: 想捏成啥就是啥 | 最后都混成一个色

骰子:
  is: luck square tiny numbers party common
  brings: 掷, 六点, 摇, 点数, 大小, 酒吧, 麻将, 色子, 豹子, 红豆, 玩, 小时候, 买
  own: 六个面都有点 | 上帝据说不掷它

秋千:
  is: fun park kids childhood updown sit outdoor cord
  brings: 荡, 推, 高, 绳, 晃, 树下, 院子, 前后, 飞, 链子, 玩, 坐, 游乐
  own: 最好有人在背后推 | 越高越不敢松手

滑梯:
  is: fun park kids childhood outdoor plastic free
  brings: 滑, 爬上去, 幼儿园, 屁股, 静电, 大象, 螺旋, 烫, 排队, 裤子, 玩, 坐, 游乐
  own: 爬半天下来只要两秒 | 很费裤子

跷跷板:
  is: fun park kids childhood updown duo sit outdoor
  brings: 一高一低, 体重, 平衡, 两头, 杠杆, 压, 翘, 墩, 悬空, 对面, 玩, 坐, 游乐
  own: 谁重一目了然 | 你上去我就下来

过山车:
  is: fun thrill fast rails scary queue updown ticket tall brief
  brings: 尖叫, 失重, 俯冲, 倒挂, 游乐园, 第一排, 腿软, 抓拍, 压杆, 心情, 玩, 坐, 游乐
  own: 往上爬那段最煎熬 | 心情起伏也像它

摩天轮:
  is: fun spin slow tall couple round ticket
  brings: 最高点, 夜景, 座舱, 一圈, 伦敦眼, 幸福, 游乐园, 恐高, 天津之眼, 玩, 坐, 游乐, 接吻
  own: 到最高处要许愿 | 一圈要好久

旋转木马:
  is: fun spin slow kids photo updown
  brings: 游乐园, 灯, 童话, 追不上, 南瓜车, 梦幻, 王菲, 绕圈, 骑, 公主, 玩, 坐, 游乐
  own: 永远追不上前面那个 | 适合拍照不刺激

碰碰车:
  is: fun electric kids sit ticket wheels childhood
  brings: 撞, 方向盘, 游乐园, 橡胶, 倒车, 追尾, 打转, 场地, 安全带, 漂移, 玩, 坐, 游乐
  own: 追尾不用赔 | 开得越差越好玩

抓娃娃:
  is: fun luck paid addictive youth skill activity
  brings: 爪子, 币, 松, 商场, 摇杆, 甩爪, 玩偶, 洞口, 保夹, 机, 玩, 坐, 游乐
  own: 总在最后一刻松手 | 花的钱够买好几个

奥运会:
  is: event famous tv crowd foreign fans
  brings: 五环, 火炬, 四年, 金牌, 2008, 开幕式, 圣火, 鸟巢, 福娃, 雅典, 比赛, 冠军, 赢
  own: 标志是五个圈 | 零八年来过咱家

世界杯:
  is: event famous tv fans crowd foreign thrill
  brings: 足球, 四年, 熬夜, 梅西, 大力神, 啤酒, 巴西, 点球, 天台, 卡塔尔, 比赛, 冠军, 赢
  own: 咱们只去过一回 | 球迷熬夜一个月

运动会:
  is: event school outdoor sweat schooldays crowd loud
  brings: 接力, 加油稿, 方阵, 操场, 广播, 零食, 号码布, 发令枪, 班级, 入场, 比赛, 冠军, 赢
  own: 不参赛的忙着写稿 | 一开就容易下雨

金牌:
  is: round yellow shiny metal happy worn
  brings: 第一, 咬, 领奖台, 国歌, 榜, 挂, 免死, 银, 奖, 荣誉, 比赛, 冠军, 赢
  own: 拿到了爱咬一口 | 只给第一名

奖杯:
  is: shiny metal happy formal heavy yellow
  brings: 举, 捧, 颁奖, 底座, 荣誉, 大力神, 柜子, 刻字, 小金人, 感言, 比赛, 冠军, 赢
  own: 拿到要举过头顶 | 一般不用来喝水

哑铃:
  is: gym heavy metal held pair hard durable
  brings: 举, 公斤, 二头肌, 撸铁, 砸脚, 弯举, 力量, 片, 吃灰, 手臂, 练, 健身, 器材
  own: 两头重中间细 | 名字像不会说话

跑步机:
  is: gym electric sweat foot indoor big buttons heavy
  brings: 原地, 速度, 坡度, 晾衣服, 履带, 公里, 扶手, 心率, 减肥, 摔, 练, 健身, 器材
  own: 累半天还在原地 | 买回家成了晾衣架

风车:
  is: toy fun
  brings: 转, 荷兰, 叶片, 发电, 吹

奖牌:
  is: shiny metal happy round
  brings: 挂脖子, 领奖台, 前三名, 咬

冰球:
  is: sport team sweat ball compete court skill
  brings: 冰面, 球杆, 护具, 冲撞

柔道:
  is: sport compete olympic duo sweat limb
  brings: 日本, 过肩摔, 道服, 腰带

划船:
  is: sport water skill park
  brings: 桨, 湖面, 公园, 船桨, 荡起
