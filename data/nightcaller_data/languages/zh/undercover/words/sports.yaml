篮球:
  is: sport team sweat olympic men ball compete court skill exercise
  brings: nba, 投篮, 扣, 三分, 科比, 乔丹, 姚明, 运球, 框, 五个人, 打, 比赛, 球
  says: sport=是一项运动 | team=特别讲究配合 | sweat=一场下来一身汗 | olympic=奥运会上有 | men=男生玩得多 | ball=大家抢一个圆家伙 | compete=有输有赢 | court=得有专门的场地 | skill=得下功夫练 | exercise=体育课上常见
  own: 个子高占便宜 | 远投算三分 | 抱着走三步以上犯规 | 樱木花道玩的就是它
足球:
  is: sport team sweat olympic foot fans ball compete court skill
  brings: 世界杯, 梅西, 射门, 越位, 守门员, 国足, 点球, 十一人, 草坪, c罗, 打, 比赛, 球
  says: sport=是一项运动 | team=特别讲究配合 | sweat=一场下来累得够呛 | olympic=奥运会上有 | foot=腿上功夫很重要 | fans=铁杆粉丝特别多 | ball=大家抢一个圆家伙 | compete=有输有赢 | court=得有专门的场地 | skill=很看技术
  own: 踢半天可能零比零 | 国家队总挨骂 | 越位总有人看不懂 | 巴西人从小就玩
排球:
  is: sport team net olympic sweat ball compete court skill exercise
  brings: 女排, 郎平, 扣, 拦网, 垫, 发球, 沙滩, 二传, 六人, 手腕, 打, 比赛, 球
  says: sport=是一项运动 | team=特别讲究配合 | net=场上有张网 | olympic=奥运会上有 | sweat=挺费体力的 | ball=都盯着一个圆家伙 | compete=有输有赢 | court=得有专门的场地 | skill=得下功夫练 | exercise=体育课上学过
  own: 女队是国人的骄傲 | 垫得胳膊通红 | 三下之内必须过去 | 有人专门负责二传
乒乓球:
  is: sport racket net olympic duo indoor ball compete court skill
  brings: 国球, 马龙, 张怡宁, 台, 旋转, 直拍, 擦边, 小, 刘国梁, 发球, 打, 比赛, 球
  says: sport=是一项运动 | racket=手里得拿家伙 | net=中间隔着网 | olympic=奥运会上有 | duo=至少得两个人 | indoor=一般在室内 | ball=盯着个小东西来回打 | compete=有输有赢 | court=得有专门的地方 | skill=很看技术
  own: 国内夺冠比世界还难 | 隔着一张桌子打 | 瘪了用开水一烫就好 | 握法分直的和横的
羽毛球:
  is: sport racket net olympic duo sweat ball compete court skill allages
  brings: 林丹, 扣杀, 风, 李宗伟, 双打, 捡, 挂树, 高远, 鹅毛, 拍, 打, 比赛, 球
  says: sport=是一项运动 | racket=手里得拿家伙 | net=中间隔着网 | olympic=奥运会上有 | duo=至少得两个人 | sweat=一会儿就一身汗 | ball=盯着个小东西来回打 | compete=有输有赢 | court=最好有专门的场地 | skill=很看技术 | allages=老少都能玩
  own: 有风就打不了 | 常挂在树上 | 林丹的看家本事 | 耗材是鹅和鸭贡献的
网球:
  is: sport racket net olympic duo sweat ball compete court skill outdoor
  brings: 李娜, 温网, 大满贯, 费德勒, 郑钦文, 王子, 红土, 发球, 黄绿, ace, 打, 比赛, 球
  says: sport=是一项运动 | racket=手里得拿家伙 | net=中间有东西拦着 | olympic=奥运会上有 | duo=至少得两个人 | sweat=特别费体力 | ball=盯着个小东西来回打 | compete=有输有赢 | court=得有专门的场地 | skill=得下功夫练 | outdoor=多半在户外
  own: 计分是十五三十四十 | 有四大满贯 | 分红土和草地 | 李娜靠它出名
台球:
  is: sport racket indoor men fun duo ball compete court skill
  brings: 斯诺克, 黑八, 丁俊晖, 杆, 袋, 巧粉, 白球, 桌, 开球, 走位, 打, 比赛, 球
  says: sport=也算一项运动 | racket=手里得拿家伙 | indoor=一般在室内 | men=男生玩得多 | fun=挺能打发时间 | duo=一般两个人玩 | ball=圆家伙滚来滚去 | compete=有输有赢 | court=得去专门的地方 | skill=很看技术
  own: 要趴在桌上瞄 | 黑的得最后进 | 没事就擦擦杆头 | 丁俊晖的饭碗
保龄球:
  is: sport indoor fun paid limb ball compete court skill
  brings: 瓶, 全中, 球道, 三个洞, 滚, 沟, 换鞋, 十个, 补中, 撞, 打, 比赛, 球
  says: sport=是一项运动 | indoor=一般在室内 | fun=朋友约着玩挺好 | paid=玩一次得花钱 | limb=胳膊得甩起来 | ball=靠一个圆家伙 | compete=可以比分数 | court=得去专门的场馆 | skill=挺看技术的
  own: 一下放倒十个 | 上面有三个指洞 | 新手总往沟里滚 | 扔完机器给你送回来
高尔夫:
  is: sport racket outdoor pricey elegant olympic ball compete court skill
  brings: 挥杆, 洞, 果岭, 球童, 草坪, 老虎伍兹, 富人, 小鸟, 谈生意, 大众, 打, 比赛, 球
  says: sport=是一项运动 | racket=手里得拿家伙 | outdoor=一般在户外 | pricey=玩这个挺烧钱 | elegant=看着很有派头 | olympic=奥运会上有 | ball=算是球类 | compete=可以比输赢 | court=得有专门的场地 | skill=动作得练好久
  own: 杆数越少越好 | 老板们边玩边谈生意 | 一场有十八个洞 | 大众有款车同名
棒球:
  is: sport racket team outdoor foreign sweat ball compete court skill
  brings: 全垒打, 帽, 投手, 手套, 本垒, 三振, 日本, 美国, 棍, 服, 打, 比赛, 球
  says: sport=是一项运动 | racket=手里得拿家伙 | team=特别讲究配合 | outdoor=一般在户外 | foreign=国外更流行 | sweat=挺费体力的 | ball=都盯着一个小圆家伙 | compete=有输有赢 | court=得有专门的场地 | skill=很看技术
  own: 帽子比运动本身流行 | 打完要跑一圈 | 接的人戴一只大手套 | 日本高中生的热血梦
橄榄球:
  is: sport team sweat foreign outdoor ball compete court skill
  brings: 超级碗, 撞, 头盔, 椭圆, 达阵, 美式, 四分卫, 护甲, 啦啦队, 抱, 打, 比赛, 球
  says: sport=是一项运动 | team=特别讲究配合 | sweat=特别费体力 | foreign=国外更流行 | outdoor=一般在户外 | ball=一帮人抢一个东西 | compete=有输有赢 | court=得有专门的场地 | skill=得下功夫练
  own: 用的家伙不是圆的 | 抱着就往前撞 | 决赛号称美国春晚 | 常常一堆人叠在一起
跑步:
  is: sport sweat solo exercise foot healthy free limb
  brings: 配速, 晨, 夜, 公里, 操场, 八百米, 减肥, 机, 喘, 鞋, 练, 运动, 动作
  says: sport=是一项运动 | sweat=一会儿就一身汗 | solo=一个人就行 | exercise=体育课上少不了 | foot=全靠两条腿 | healthy=对身体有好处 | free=基本不用花钱 | limb=全身都得动起来
  own: 有双鞋就能开始 | 八百米是噩梦 | 完了要晒配速 | 刚吃饱就来容易岔气
马拉松:
  is: sport sweat lengthy foot compete olympic outdoor limb
  brings: 42公里, 配速, 补给, 完赛, 奖牌, 封路, 跑, 耐力, 练, 运动, 动作, 全程, 半程
  says: sport=是一项运动 | sweat=特别费体力 | lengthy=得好几个钟头 | foot=全靠两条腿 | compete=是要比名次的 | olympic=奥运会上有 | outdoor=在户外进行 | limb=全程都得动着
  own: 四十二公里多 | 能坚持完就算赢 | 一办就要封路 | 冠军多是非洲选手
游泳:
  is: sport water summer olympic skill healthy wet limb
  brings: 蛙, 换气, 泳池, 狗刨, 呛水, 泳镜, 孙杨, 旱鸭子, 蝶, 练, 运动, 动作, 自由
  says: sport=是一项运动 | summer=夏天最合适 | olympic=奥运会上有 | skill=得专门学 | healthy=对身体有好处 | wet=浑身都湿透 | limb=手脚都得动
  own: 学的时候喝了不少水 | 有一式是学青蛙 | 最难的是换气 | 发传单的总把它和健身连着
跳水:
  is: sport water olympic skill compete jump court limb
  brings: 水花, 全红婵, 十米台, 郭晶晶, 翻腾, 梦之队, 板, 股价, 入水, 打分, 练, 运动, 动作
  says: sport=是一项运动 | water=底下得有个池子 | olympic=奥运会上有 | skill=得从小苦练 | compete=要比分数 | jump=得先蹦起来 | court=得有专门的场馆 | limb=全身都得配合
  own: 动静越小分越高 | 股价大跌也这么说 | 全红婵的拿手好戏 | 天津大爷在桥上玩
潜水:
  is: sport water sea skill danger trip pricey limb
  brings: 氧气瓶, 珊瑚, 脚蹼, 深, 面镜, 考证, 群里, 浮, 耳压, 鱼, 练, 运动, 动作
  says: sport=算一项运动 | water=得整个人泡进去 | sea=多半去海边 | skill=得专门学 | danger=有一定危险 | trip=出去玩时会体验 | pricey=玩一次不便宜 | limb=手脚都得动
  own: 群里不说话也叫这个 | 要背着气瓶 | 交流全靠打手势 | 能近距离看珊瑚
冲浪:
  is: sport water sea skill cool summer thrill limb
  brings: 板, 浪, 夏威夷, 万宁, 网上, 平衡, 晒黑, 站起来, 划水, 海边, 练, 运动, 动作
  says: sport=是一项运动 | sea=得去海边 | skill=得下功夫练 | cool=玩得好特别帅 | summer=夏天最合适 | thrill=特别刺激 | limb=全身都得使劲
  own: 上网也曾这么叫 | 站在板上等时机 | 好多人为它去万宁 | 太平静了反而玩不成
滑雪:
  is: sport ice winter skill thrill olympic pricey limb
  brings: 单板, 双板, 谷爱凌, 雪道, 缆车, 摔, 护臀, 崇礼, 雪镜, 骨科, 练, 运动, 动作
  says: sport=是一项运动 | ice=得在够冷的地方 | winter=冬天玩的人多 | skill=得专门学 | thrill=特别刺激 | olympic=冬奥会上有 | pricey=装备挺烧钱 | limb=全身都得配合
  own: 摔了容易进骨科 | 分单板双板 | 新手屁股上绑只乌龟 | 坐缆车上去自己下来
滑冰:
  is: sport ice winter skill olympic fast foot limb
  brings: 冰刀, 花样, 短道, 摔, 冰场, 王濛, 羽生结弦, 旋转, 什刹海, 溜, 练, 运动, 动作
  says: sport=是一项运动 | ice=场地冻得硬邦邦 | winter=冬天玩的人多 | skill=得练一阵才会 | olympic=冬奥会上有 | fast=速度可以很快 | foot=全看脚下功夫 | limb=全身都得配合
  own: 脚下踩着刀 | 有花样的也有比速度的 | 北京人爱去什刹海 | 新手扶着栏杆不撒手
滑板:
  is: sport wheels youth cool skill street foot limb
  brings: 鞋, 摔, ollie, 街头, 少年, 翻, 平衡, 王一博, 蹬, 坡, 练, 运动, 动作
  says: sport=是一项运动 | wheels=底下有轮子 | youth=年轻人爱玩 | cool=玩得好特别帅 | skill=得下功夫练 | street=街头常能看到 | foot=全看脚下功夫 | limb=全身都得配合
  own: 有首歌唱它的鞋 | 一只脚蹬地走 | 看见台阶就想跳 | 柯南有个带动力的
轮滑:
  is: sport wheels kids skill foot park limb
  brings: 旱冰, 溜冰鞋, 护膝, 摔, 绕桩, 直排, 广场, 刹车, 刷街, 头盔, 练, 运动, 动作
  says: sport=是一项运动 | wheels=靠滚动往前走 | kids=好多小孩在学 | skill=得练一阵才会 | foot=全看脚下功夫 | park=公园里常见 | limb=全身都得配合
  own: 鞋底下会滚 | 也叫旱冰 | 地上摆一排小桩绕 | 先得学会怎么刹住
跳绳:
  is: sport jump exercise sweat cord cheap healthy limb kids schooldays
  brings: 一分钟, 双摇, 计数, 绊, 中考, 减肥, 甩, 大绳, 抽到, 个, 练, 运动, 动作
  says: sport=是一项运动 | jump=得不停地蹦 | exercise=体育课上有 | sweat=一会儿就一身汗 | cord=离不开一根长条 | cheap=花不了几个钱 | healthy=对身体有好处 | limb=手脚都得动 | kids=小孩都会 | schooldays=上学时常练
  own: 按一分钟多少个算 | 失误了会抽到自己 | 高手会双摇 | 在家练楼下会找上来
跳高:
  is: sport jump olympic compete exercise skill court limb
  brings: 横杆, 背越, 垫子, 助跑, 撑杆, 高度, 田径, 过杆, 三次, 跨越, 练, 运动, 动作
  says: sport=是一项运动 | jump=得使劲蹦 | olympic=奥运会上有 | compete=要比成绩 | exercise=操场上见得到 | skill=很讲究技术 | court=得有专门的场地 | limb=全身都得配合
  own: 背对着过去 | 杆掉了就不算 | 最后摔在厚垫子上 | 过了就再往上加
跳远:
  is: sport jump olympic compete exercise foot court limb
  brings: 沙坑, 立定, 助跑, 踏板, 米, 田径, 摆臂, 犯规, 体测, 练, 运动, 动作, 三级
  says: sport=是一项运动 | jump=得使劲蹦 | olympic=奥运会上有 | compete=要比成绩 | exercise=体育课上有 | foot=腿得有劲 | court=得有块合适的场地 | limb=全身都得配合
  own: 最后落进沙坑 | 往后一坐就亏了 | 踩线就算犯规 | 有立定的也有三级的
拔河:
  is: sport team compete sweat cord schooldays hand limb
  brings: 绳, 加油, 红布, 后仰, 胖子, 班级, 手疼, 摔倒, 力气, 练, 运动, 动作, 一二
  says: sport=算一项运动 | team=得一伙人齐心 | compete=有输有赢 | sweat=特别费力气 | cord=离不开一根绳 | schooldays=上学时参加过 | hand=手上得有劲 | limb=全身都得使劲
  own: 往后退才能赢 | 体重大的最受欢迎 | 中间系着块红布 | 对面一松全都坐地上
举重:
  is: sport olympic compete sweat gym indoor limb skill
  brings: 杠铃, 抓举, 挺举, 公斤, 大力士, 镁粉, 深蹲, 级别, 吼, 腰带, 练, 运动, 动作
  says: sport=是一项运动 | olympic=奥运会上有 | compete=要比成绩 | sweat=特别费力气 | gym=健身的人很熟 | indoor=一般在室内 | limb=全身都得使劲 | skill=其实很讲技巧
  own: 过头顶还得稳住 | 上场前手抹白粉 | 发力前先大吼一声 | 成绩按公斤算
体操:
  is: sport olympic skill compete indoor jump limb
  brings: 李宁, 平衡木, 吊环, 鞍马, 单杠, 落地, 空翻, 柔韧, 广播, 打分, 练, 运动, 动作
  says: sport=是一项运动 | olympic=奥运会上有 | skill=得从小苦练 | compete=要比分数 | indoor=一般在室内 | jump=少不了蹦跳 | limb=全身都得用上
  own: 落地要站稳 | 李宁是干这个的 | 有吊环也有平衡木 | 选手个子都不高
拳击:
  is: sport compete duo danger sweat olympic hand limb
  brings: 泰森, 手套, ko, 擂台, 回合, 沙袋, 勾拳, 读秒, 邹市明, 牙套, 练, 运动, 动作
  says: sport=是一项运动 | compete=有输有赢 | duo=得两个人对着来 | danger=挺容易受伤 | sweat=特别费体力 | olympic=奥运会上有 | hand=主要看手上功夫 | limb=得不停地动
  own: 倒下了有人数到十 | 有人咬过耳朵 | 赢了有条金腰带 | 台子四周围着绳
跆拳道:
  is: sport compete foot olympic foreign duo sweat limb
  brings: 黑带, 踢, 木板, 韩国, 道服, 腰带, 喊, 兴趣班, 鞠躬, 下劈, 练, 运动, 动作
  says: sport=是一项运动 | compete=有输有赢 | foot=腿上功夫很重要 | olympic=奥运会上有 | foreign=是国外传来的 | duo=比赛是一对一 | sweat=练完一身汗 | limb=全身都得动
  own: 看腰带颜色知水平 | 表演爱踢木板 | 老家在韩国 | 小孩穿一身白边练边喊
摔跤:
  is: sport compete duo olympic sweat ancient limb
  brings: 蒙古, 爸爸, 抱, 过肩, 相扑, 垫子, 压, 绊, 跌倒, 那达慕, 练, 运动, 动作
  says: sport=是一项运动 | compete=有输有赢 | duo=得两个人对着来 | olympic=奥运会上有 | sweat=特别费力气 | ancient=古时候就有 | limb=全身都得使劲
  own: 走路不小心也会 | 有部印度电影讲它 | 蒙古汉子最拿手 | 抱在一起看谁先倒
武术:
  is: sport chinese traditional skill sweat cool ancient limb
  brings: 功夫, 少林, 李小龙, 马步, 套路, 刀枪, 成龙, 门派, 师父, 拳, 练, 运动, 动作
  says: sport=算一项运动 | chinese=很有中国特色 | traditional=老祖宗传下来的 | skill=得从小苦练 | sweat=练完一身汗 | cool=练好了特别帅 | ancient=古时候就有 | limb=全身都得动
  own: 老外以为我们都会 | 先从扎马步开始 | 少林寺的最出名 | 李连杰拿过全国冠军
太极拳:
  is: sport slow chinese elders park traditional morning limb
  brings: 张三丰, 以柔克刚, 推手, 阴阳, 白衣, 四两拨千斤, 云手, 养生, 切西瓜, 武当, 练, 运动, 动作
  says: sport=算一项运动 | slow=慢悠悠的 | chinese=很有中国特色 | elders=老人家特别喜欢 | park=公园里常见 | traditional=老祖宗传下来的 | morning=多半在早上 | limb=全身都得动
  own: 讲究以柔克刚 | 口诀像在切西瓜 | 有一招叫白鹤亮翅 | 传说是张三丰创的
瑜伽:
  is: sport slow women relax gym indoor healthy limb
  brings: 垫, 拉伸, 冥想, 印度, 柔韧, 裤, 呼吸, 体式, 下犬, 球, 练, 运动, 动作
  says: sport=算一项运动 | slow=动作都很慢 | women=女生练得多 | relax=完了特别放松 | gym=健身房里常有 | indoor=一般在室内 | healthy=对身体有好处 | limb=全身都能活动到
  own: 把自己拧成麻花 | 裤子比它本身还火 | 铺张垫子就能开始 | 老家在印度
广场舞:
  is: sport elders music loud park night crowd limb
  brings: 大妈, 凤凰传奇, 音响, 小苹果, 扰民, 领舞, 队形, 最炫民族风, 抢地盘, 扇子, 练, 运动, 动作
  says: sport=也算一种锻炼 | elders=长辈特别喜欢 | music=离不开音乐 | loud=动静特别大 | park=公园里常见 | night=晚上比较多 | crowd=一来就是一大群 | limb=胳膊腿都得动
  own: 凤凰传奇是标配 | 晚饭后准时集合 | 站第一排的最厉害 | 常跟打篮球的抢地盘
射箭:
  is: sport olympic skill ancient compete hand limb
  brings: 弓, 靶, 十环, 瞄准, 后羿, 丘比特, 拉弦, 百步穿杨, 韩国, 红心, 练, 运动, 动作
  says: sport=是一项运动 | olympic=奥运会上有 | skill=得下功夫练 | ancient=古时候就有 | compete=可以比成绩 | hand=手一定得稳 | limb=胳膊得使上劲
  own: 后羿最擅长 | 正中间是十环 | 韩国队特别强 | 丘比特也干这个
击剑:
  is: sport olympic duo compete elegant foreign indoor limb
  brings: 面罩, 白衣, 刺, 佩, 花, 亮灯, 贵族, 弓步, 孙一文, 重, 练, 运动, 动作
  says: sport=是一项运动 | olympic=奥运会上有 | duo=是一对一的 | compete=有输有赢 | elegant=看着很优雅 | foreign=是国外传来的 | indoor=一般在室内 | limb=手脚都得快
  own: 穿一身白戴面罩 | 戳中了会亮灯 | 背后拖着根电线 | 在一条窄道上进进退退
攀岩:
  is: sport thrill danger hand sweat skill limb
  brings: 绳, 抱石, 峭壁, 镁粉, 徒手, 支点, 臂力, 登顶, 安全带, 墙, 练, 运动, 动作
  says: sport=是一项运动 | thrill=挺刺激的 | danger=有一定危险 | hand=手上得有劲 | sweat=特别费体力 | skill=很讲究技巧 | limb=手脚都得用上
  own: 像壁虎一样 | 墙上全是彩色疙瘩 | 腰后挂一袋白粉 | 到顶了被绳子放下来
爬山:
  is: sport mountain outdoor sweat weekend scenic foot limb
  brings: 登顶, 日出, 台阶, 腿抖, 拐杖, 泰山, 张东升, 缆车, 快到了, 下山, 练, 运动, 动作
  says: sport=算一项运动 | mountain=得一直往高处走 | outdoor=得到户外去 | sweat=特别费体力 | weekend=周末可以安排 | scenic=一路风景不错 | foot=特别费腿 | limb=全身都得动
  own: 下来的人都说快到了 | 有部剧让这邀请变可怕 | 越往上矿泉水越贵 | 有人半夜出发等日出
俯卧撑:
  is: sport gym sweat hand solo limb
  brings: 胸肌, 趴, 罚, 一组, 手臂, 标准, 军训, 单手, 几个, 撑地, 练, 运动, 动作
  says: sport=算一种锻炼 | gym=健身的人很熟 | sweat=几十个就累趴 | hand=手上得有劲 | solo=一个人就行 | limb=全身都得绷着
  own: 教官爱拿它罚人 | 脸朝地一上一下 | 主要练的是胸 | 高手单臂也能做
仰卧起坐:
  is: sport gym sweat exercise updown limb
  brings: 腹肌, 压脚, 抱头, 一分钟, 垫子, 体测, 躺, 肚子, 卷腹, 数, 练, 运动, 动作
  says: sport=算一种锻炼 | gym=健身的人很熟 | sweat=几十个就累趴 | exercise=体育课上有 | updown=一上一下的 | limb=身体得动个不停
  own: 要有人帮忙压脚 | 躺下了又得上来 | 第二天一笑肚子就疼 | 两只手抱着后脑勺
骑马:
  is: sport outdoor grassland ancient skill thrill limb cool
  brings: 缰绳, 鞍, 驾, 颠, 草原, 马术, 屁股疼, 奔, 镫, 舞, 练, 运动, 动作
  says: sport=算一项运动 | outdoor=一般在户外 | grassland=让我想到草原 | ancient=古时候就有 | skill=得专门学 | thrill=快起来挺刺激 | limb=身体得跟着动 | cool=看着特别帅
  own: 喊一声驾就走 | 下来屁股疼 | 想停就喊吁 | 景区里有人牵着走一圈
赛车:
  is: sport fast compete danger loud pricey thrill modern
  brings: f1, 漂移, 弯道, 韩寒, 进站, 头盔, 引擎, 舒马赫, 拉力, 圈, 练, 运动, 动作
  says: sport=算一项运动 | fast=速度特别快 | compete=要争名次 | danger=挺危险的 | loud=动静特别大 | pricey=特别烧钱 | thrill=看着就刺激 | modern=古代没这个
  own: 换胎只要两三秒 | 讲究弯道超越 | 终点挥黑白格子旗 | 韩寒的另一份工作
蹦极:
  is: activity thrill scary cord jump paid brief updown
  brings: 跳, 绳, 高空, 尖叫, 失重, 推, 弹, 绑脚, 恐高, 勇气, 玩, 去, 刺激
  says: activity=这事我不太敢 | thrill=特别刺激 | scary=想想就腿软 | cord=离不开一根绳 | jump=得敢往下跳 | paid=一次得好几百 | brief=一会儿就结束 | updown=上上下下的
  own: 花钱让人推下去 | 命悬一根绳 | 最后倒挂着晃悠 | 之前得先称体重
钓鱼:
  is: activity water outdoor lengthy men quiet luck relax
  brings: 竿, 饵, 空军, 浮漂, 姜太公, 上钩, 打窝, 河边, 执法, 佬, 玩, 去, 刺激
  says: activity=有人一有空就去 | water=得找有水的地方 | outdoor=一般在户外 | lengthy=一去就是一整天 | men=男的更着迷 | quiet=得安安静静的 | luck=有点看运气 | relax=挺放松的
  own: 空手而归叫空军 | 愿者上钩 | 收获不够菜市场来凑 | 开始前得先打窝
象棋:
  is: game board brainy duo chinese elders park compete fun
  brings: 将军, 楚河汉界, 马走日, 车, 炮, 卒, 过河, 悔棋, 残局, 帅, 玩, 输, 赢
  says: game=是一种游戏 | board=得一步一步下 | brainy=特别费脑子 | duo=得两个人 | chinese=很有中国特色 | elders=大爷们特别爱 | park=公园里常见 | compete=有输有赢 | fun=挺能打发时间
  own: 中间隔着一条河 | 围观的比下的还急 | 马得走日字 | 小卒只能往前不能退
围棋:
  is: game board brainy duo blackwhite chinese lengthy compete fun
  brings: 柯洁, 阿尔法狗, 段位, 气, 眼, 落子, 十九路, 劫, 聂卫平, 目, 玩, 输, 赢
  says: game=是一种游戏 | board=得一步一步下 | brainy=特别费脑子 | duo=得两个人 | blackwhite=有黑有白 | chinese=是咱中国发明的 | lengthy=一局要好久 | compete=有输有赢 | fun=算一种消遣
  own: 顶尖高手输给了电脑 | 比谁占的地盘大 | 高手按段位排 | 有两只眼才算活
五子棋:
  is: game board brainy duo blackwhite schooldays allages compete fun
  brings: 连成, 一线, 堵, 双三, 作业本, 先手, 斜, 格子, 简单, 活四, 玩, 输, 赢
  says: game=是一种游戏 | board=得一步一步下 | brainy=得动点脑筋 | duo=得两个人 | blackwhite=有黑有白 | schooldays=上学时常玩 | allages=老少都会 | compete=有输有赢 | fun=挺能打发时间
  own: 在作业本上也能下 | 连成一条线就赢 | 看见三个就得赶紧堵 | 先走的占大便宜
跳棋:
  is: game board colourful brainy childhood allages compete fun
  brings: 玻璃珠, 六角, 搭桥, 连跳, 弹珠, 对面, 六人, 三角, 挡路, 隔, 玩, 输, 赢
  says: game=是一种游戏 | board=得一步一步走 | colourful=有好几种颜色 | brainy=得动点脑子 | childhood=小时候常玩 | allages=老少都能玩 | compete=有输有赢 | fun=挺能打发时间
  own: 盘是六角星形 | 要把全家搬到对面 | 里面的玻璃珠总会少 | 搭好桥能一下走很远
飞行棋:
  is: game board luck colourful childhood allages party compete fun
  brings: 骰子, 六, 起飞, 撞, 终点, 四色, 回家, 叠, 机场, 倒退, 玩, 输, 赢
  says: game=是一种游戏 | board=得一格一格走 | luck=主要看运气 | colourful=有好几种颜色 | childhood=小时候常玩 | allages=老少都能玩 | party=人多才有意思 | compete=有输有赢 | fun=挺能打发时间
  own: 掷到六才能出门 | 快到终点被撞回家 | 每人管四架 | 点数多了还得往回退
麻将:
  is: game cards luck chinese elders addictive compete fun
  brings: 胡, 碰, 杠, 三缺一, 自摸, 四川, 搓, 筒, 点炮, 东南西北, 玩, 输, 赢
  says: game=是一种游戏 | cards=手里得有牌 | luck=挺看手气 | chinese=很有中国特色 | elders=长辈特别爱 | addictive=一玩就上瘾 | compete=有输有赢 | fun=特别能打发时间
  own: 最怕三缺一 | 洗的时候哗啦啦 | 高手一摸就知道是啥 | 一条画的是只鸟
扑克:
  is: game cards luck paper party allages cheap compete fun
  brings: 54张, 大小王, 黑桃, 洗牌, 炸弹, 顺子, 魔术, 红心, 德州, 脸, 玩, 输, 赢
  says: cards=手里得有牌 | luck=挺看手气 | paper=一般是纸做的 | party=聚会常拿出来 | allages=老少都能玩 | cheap=几块钱就能买 | compete=有输有赢 | fun=挺能打发时间
  own: 一副五十四张 | 有四种花色 | 魔术师最爱用 | 没表情的脸用它形容
斗地主:
  is: game cards luck brainy chinese addictive allages compete fun
  brings: 王炸, 农民, 三带一, 欢乐豆, 抢, 飞机, 春天, 三人, 要不起, 加倍, 玩, 输, 赢
  says: game=是一种游戏 | cards=手里得有牌 | luck=挺看手气 | brainy=得动脑子算 | chinese=中国人都熟 | addictive=一玩就上瘾 | allages=老少都能玩 | compete=有输有赢 | fun=特别能打发时间
  own: 总是二打一 | 等得花儿都谢了 | 豆子输光了等明天 | 叫了就多拿三张
狼人杀:
  is: game party brainy youth team cards lengthy compete fun
  brings: 预言家, 女巫, 天黑请闭眼, 投票, 平民, 猎人, 悍跳, 发言, 金水, 刀, 玩, 输, 赢
  says: game=是一种游戏 | party=聚会时常玩 | brainy=特别费脑子 | youth=年轻的玩得多 | team=得跟队友配合 | cards=开局要发牌 | lengthy=一局要好久 | compete=有输有赢 | fun=挺能打发时间
  own: 天黑请闭眼 | 预言家总是第一个走 | 女巫手里有两瓶药 | 出局了还能留遗言
剧本杀:
  is: game party brainy youth plot recent paid fun
  brings: 凶手, 推理, dm, 线索, 角色, 搜证, 拼车, 情感本, 复盘, 换装, 玩, 输, 赢
  says: game=是一种游戏 | party=得凑一帮人 | brainy=特别费脑子 | youth=年轻人爱玩 | plot=里面有故事 | recent=这几年才火的 | paid=玩一次得花钱 | fun=挺能打发时间
  own: 一玩就是一下午 | 每人先读一份小册子 | 最怕抽到凶手 | 有的专门让人哭
密室逃脱:
  is: game brainy youth team thrill paid indoor fun
  brings: 解谜, 机关, 密码, npc, 线索, 对讲机, 恐怖, 限时, 单线, 锁, 玩, 输, 赢
  says: game=是一种游戏 | brainy=挺费脑子 | youth=年轻人爱玩 | team=得互相配合 | thrill=挺刺激的 | paid=玩一次得花钱 | indoor=都在屋里 | fun=算一种娱乐
  own: 花钱把自己关起来 | 卡住了用对讲机求助 | 胆小的走中间 | 翻箱倒柜找线索
真心话大冒险:
  is: game party awkward youth thrill social fun
  brings: 转瓶子, 惩罚, 秘密, 表白, 二选一, 提问, 八卦, 喝酒, 起哄, 打电话, 玩, 输, 赢
  says: game=是一种游戏 | party=聚会时常玩 | awkward=容易玩得很尴尬 | youth=年轻人爱玩 | thrill=还挺刺激 | social=能迅速混熟 | fun=特别能热场子
  own: 两个选项都不想选 | 有人借机表白 | 瓶口转到谁就是谁 | 可能被逼着联系前任
石头剪刀布:
  is: game luck hand duo brief allages compete fun
  brings: 猜拳, 三局两胜, 出, 平局, 慢出, 决定, 包, 锤, 手势, 哆啦a梦, 玩, 输, 赢
  says: game=是个小游戏 | luck=基本看运气 | hand=有手就能玩 | duo=至少得两个人 | brief=几秒就完事 | allages=老少都会 | compete=有输有赢 | fun=闲着也能玩
  own: 最快的决定办法 | 输了就说三局两胜 | 慢半拍就算耍赖 | 哆啦A梦玩这个吃亏
捉迷藏:
  is: game kids childhood free compete fun
  brings: 躲, 找, 数数, 柜子, 猫猫, 蒙眼, 藏好, 门后, 抓, 憋笑, 玩, 输, 赢
  says: game=是一种游戏 | kids=小孩特别爱 | childhood=小时候常玩 | free=一分钱不花 | compete=也分输赢 | fun=玩起来很开心
  own: 一个人数数其他人跑 | 太厉害会被忘掉 | 窗帘底下露出两只脚 | 衣柜是热门地点
老鹰捉小鸡:
  is: game kids childhood team outdoor fun
  brings: 母鸡, 排队, 拽衣服, 尾巴, 张开手, 幼儿园, 甩, 抓, 保护, 操场, 玩, 输, 赢
  says: game=是一种游戏 | kids=孩子们特别爱 | childhood=童年常玩 | team=得一伙人配合 | outdoor=一般在外面 | fun=玩起来很开心
  own: 排最后的最危险 | 一长串人拽着衣角 | 打头的张开双臂挡着 | 一拐弯就甩出去一个
丢手绢:
  is: game kids childhood free outdoor fun
  brings: 围圈, 不要告诉他, 追, 蹲, 儿歌, 表演节目, 幼儿园, 跑, 玩, 输, 赢, 轻轻, 后面
  says: game=是一种游戏 | kids=小朋友都会 | childhood=小时候玩过 | free=一分钱不花 | outdoor=一般在外面 | fun=玩起来很开心
  own: 大家不要告诉他 | 围成一圈蹲着 | 总忍不住摸摸身后 | 被追上就得表演节目
跳皮筋:
  is: game kids childhood jump women schooldays foot compete fun cord limb
  brings: 马兰开花, 二十一, 课间, 撑, 脚踝, 口诀, 女生, 升级, 椅子, 勾, 玩, 输, 赢
  says: game=是一种游戏 | kids=小孩特别爱 | childhood=小时候常玩 | jump=得不停地蹦 | women=女生玩得多 | schooldays=课间常玩 | foot=全看腿脚功夫 | compete=也分输赢 | fun=能玩一下午 | cord=离不开一根绳 | limb=全身都得动
  own: 马兰开花二十一 | 要两个人当桩 | 从脚踝一路升到脖子 | 人不够就套在椅子上
打雪仗:
  is: game winter ice outdoor free north kids fun
  brings: 雪球, 扔, 脖子, 埋, 冻手, 偷袭, 南方人, 团, 盆, 手套, 玩, 输, 赢
  says: game=是一种游戏 | winter=得等到冬天 | ice=冻得手通红 | outdoor=得到外面去 | free=一分钱不花 | north=北方人更熟 | kids=小孩特别爱 | fun=玩起来特别疯
  own: 北方人玩起来像拼命 | 最怕被塞进领子 | 弹药就地现捏 | 有人直接端盆上
大富翁:
  is: game luck money party lengthy childhood foreign compete fun
  brings: 骰子, 买地, 过路费, 破产, 盖房, 机会, 监狱, 地产, 钞票, 命运, 玩, 输, 赢
  says: game=是一种游戏 | luck=挺看运气 | money=满脑子都是钱 | party=人多才好玩 | lengthy=一局要好久 | childhood=小时候玩过 | foreign=是国外传来的 | compete=有输有赢 | fun=特别能打发时间
  own: 走到别人地盘要交钱 | 玩到有人破产 | 动不动就进监狱 | 得有个人管银行
王者荣耀:
  is: game phone online team youth addictive compete fun
  brings: 打野, 上分, 排位, 鲁班, 五杀, 皮肤, 水晶, 峡谷, 小学生, 腾讯, 玩, 输, 赢
  says: game=是一款游戏 | phone=在手机上玩 | online=得联网才行 | team=很讲究配合 | youth=年轻人玩得多 | addictive=特别容易上瘾 | compete=有输有赢 | fun=特别能打发时间
  own: 输了都怪打野 | 历史人物全在里头打架 | 小鲁班总被追着打 | 一打开就喊提米
英雄联盟:
  is: game computer online team youth addictive men compete fun
  brings: lol, 亚索, 德玛西亚, 网吧, s赛, faker, 补刀, 大龙, 盖伦, 峡谷, 玩, 输, 赢
  says: game=是一款游戏 | computer=一般用电脑玩 | online=得有网才行 | team=很讲究配合 | youth=年轻人玩得多 | addictive=特别容易上瘾 | men=男生玩得多 | compete=有输有赢 | fun=特别能打发时间
  own: 网吧里曾经全是它 | 有个快乐的风男 | 有人大喊德玛西亚 | 夺冠那晚宿舍楼沸腾了
和平精英:
  is: game phone online team youth addictive thrill compete fun
  brings: 吃鸡, 跳伞, 毒圈, 空投, 三级头, 98k, 伏地魔, 成盒, 舔包, 平底锅, 玩, 输, 赢
  says: game=是一款游戏 | phone=在手机上玩 | online=得联网才行 | team=很讲究配合 | youth=年轻人玩得多 | addictive=特别容易上瘾 | thrill=玩着挺刺激 | compete=有输有赢 | fun=特别能打发时间
  own: 赢了今晚吃鸡 | 有人落地就成盒 | 开局先跳伞 | 一路都在跑毒
俄罗斯方块:
  is: game retro solo addictive screen brainy childhood fun
  brings: 消除, 一行, 长条, 旋转, 下落, 堆, 掌机, 缝, 加速, 七种, 玩, 输, 赢
  says: game=是一款游戏 | retro=很有年代感 | solo=一个人就能玩 | addictive=一玩就停不下来 | screen=得盯着屏幕 | brainy=脑子得转得快 | childhood=小时候玩过 | fun=挺能打发时间
  own: 长条总是不来 | 填满一行就消失 | 越往后掉得越快 | 堆到顶就完了
贪吃蛇:
  is: game retro solo addictive screen phone childhood fun
  brings: 诺基亚, 变长, 撞墙, 尾巴, 豆, 转弯, 像素, 大作战, 咬自己, 方向键, 玩, 输, 赢
  says: game=是一款游戏 | retro=很有年代感 | solo=一个人就能玩 | addictive=一玩就停不下来 | screen=得盯着屏幕 | phone=手机上能玩 | childhood=小时候玩过 | fun=挺能打发时间
  own: 越长越难活 | 诺基亚上的经典 | 最后常死在自己身上 | 只能拐弯不能倒车
消消乐:
  is: game phone solo addictive colourful allages screen fun
  brings: 关卡, 开心, 小动物, 步数, 妈妈, 交换, 连, unbelievable, 玩, 输, 赢, 三个, 精力
  says: game=是一款游戏 | phone=在手机上玩 | solo=一个人就能玩 | addictive=一玩就停不下来 | colourful=看着花花绿绿的 | allages=老少都能玩 | screen=得盯着屏幕 | fun=特别能打发时间
  own: 三个一样就没了 | 妈妈玩到几千关 | 总是就差一步 | 精力用完了找好友要
植物大战僵尸:
  is: game solo addictive screen childhood parts fun
  brings: 豌豆, 向日葵, 阳光, 坚果, 戴夫, 脑子, 一大波, 草坪, 樱桃炸弹, 塔防, 玩, 输, 赢
  says: game=是一款游戏 | solo=一个人就能玩 | addictive=一玩就停不下来 | screen=得盯着屏幕 | childhood=小时候玩过 | parts=出了不止一代 | fun=特别能打发时间
  own: 输了脑子会被吃掉 | 先种向日葵攒阳光 | 最后防线是小推车 | 邻居头上顶口锅
我的世界:
  is: game screen create addictive kids fun
  brings: 方块, 挖矿, 苦力怕, 史蒂夫, 像素, 建房, 红石, 撸树, 钻石, 生存, 玩, 输, 赢
  says: game=是一款游戏 | screen=得盯着屏幕 | create=很看想象力 | addictive=一玩就停不下来 | kids=小学生特别爱 | fun=特别能打发时间
  own: 开局先撸树 | 连太阳都是方块 | 最怕身后嘶一声就炸 | 挖到钻石能乐半天
数独:
  is: game brainy numbers solo lengthy fun
  brings: 九宫格, 填, 一到九, 不重复, 铅笔, 报纸, 推理, 行列, 空格, 逻辑, 玩, 输, 赢
  says: game=是一种游戏 | brainy=特别费脑子 | solo=一个人就能玩 | lengthy=难的要耗好久 | fun=挺能打发时间
  own: 一到九不能重复 | 填错一格全盘重来 | 一共八十一格 | 以前报纸角上常有
积木:
  is: toy kids manual colourful childhood fun
  brings: 乐高, 搭, 拼, 踩到, 城堡, 倒, 颗粒, 图纸, 块, 堆, 玩, 小时候, 买
  says: toy=是一种玩具 | kids=小孩特别爱 | manual=得自己动手 | colourful=颜色特别多 | childhood=小时候玩过 | fun=能玩一下午
  own: 光脚踩到特别疼 | 搭得越高越怕倒 | 丹麦那个牌子特别贵 | 能盖出一座城堡
拼图:
  is: toy manual lengthy brainy solo fun
  brings: 一千片, 缺一块, 边角, 碎片, 裱, 图案, 找, 耐心, 凹凸, 完整, 玩, 小时候, 买
  says: toy=算一种玩具 | manual=得自己动手 | lengthy=特别耗时间 | brainy=得动点脑子 | solo=一个人就能玩 | fun=挺能打发时间
  own: 最后总少一块 | 一般先从边上开始 | 大片蓝天最折磨人 | 完工了想裱起来
魔方:
  is: toy square colourful brainy skill small fun
  brings: 六面, 还原, 公式, 三阶, 拧, 盲, 打乱, 速, 拆, 一面, 玩, 小时候, 买
  says: toy=算一种玩具 | square=有棱有角的 | colourful=有好几种颜色 | brainy=挺费脑子 | skill=得多练才行 | small=个头不大 | fun=挺能打发时间
  own: 多数人只会一面 | 高手几秒就搞定 | 其实是要背公式的 | 急了就拆开重装
风筝:
  is: toy fly cord spring outdoor air traditional fun
  brings: 放, 线, 潍坊, 纸鸢, 断, 挂树, 跑, 燕子, 风, 追, 玩, 小时候, 买
  says: toy=是拿来玩的 | fly=能飞上天 | cord=离不开一根线 | spring=春天最合适 | outdoor=得到外面去 | air=得看气流给不给力 | traditional=老祖宗传下来的 | fun=玩起来很开心
  own: 飞再高也被牵着 | 潍坊什么都敢放 | 开头得拽着跑一段 | 最怕挂到树上
气球:
  is: toy air lightweight colourful rubber kids decor
  brings: 吹, 爆, 氢, 飞走, 告白, 扎, 生日, 打, 砰, 飘, 玩, 小时候, 买
  says: toy=是拿来玩的 | air=得吹起来才行 | lightweight=轻飘飘的 | colourful=什么颜色都有 | rubber=多半是橡胶的 | kids=小孩见了就要 | decor=能用来布置房间
  own: 一松手就跑了 | 最怕针 | 小丑能把它拧成小狗 | 电影里带着房子上了天
陀螺:
  is: toy spin childhood skill small floor kids fun
  brings: 抽, 鞭子, 转, 盗梦空间, 战斗, 指尖, 大爷, 忙, 平衡, 尖, 玩, 小时候, 买
  says: toy=是一种玩具 | spin=会不停地转 | childhood=小时候玩过 | skill=得有点技巧 | small=个头不大 | floor=一般在地上玩 | kids=小孩挺喜欢 | fun=挺能打发时间
  own: 越挨抽越来劲 | 忙起来就像它 | 全靠一个尖站着 | 盗梦空间结尾有它
悠悠球:
  is: toy spin cord childhood skill updown small fun
  brings: 火力少年王, 招式, 甩, 收回, 绳, 轴承, 手指, 打结, 玩, 小时候, 买, 睡眠, 溜溜
  says: toy=是一种玩具 | spin=会不停地转 | cord=离不开一根线 | childhood=小时候玩过 | skill=得多练才行 | updown=一上一下的 | small=个头不大 | fun=挺能打发时间
  own: 扔出去还会回来 | 有部少年剧带火了它 | 得套在中指上 | 停在底下叫睡眠
弹珠:
  is: toy glass round tiny childhood clear cheap fun
  brings: 弹, 趴地上, 洞, 跳棋, 赢, 花心, 楼上, 滚, 汽水, 一把, 玩, 小时候, 买
  says: toy=是拿来玩的 | glass=多半是玻璃的 | round=圆溜溜的 | tiny=就那么一小颗 | childhood=小时候玩过 | clear=能透光 | cheap=花不了几个钱 | fun=能玩一下午
  own: 趴在地上瞄 | 半夜楼上像有它在掉 | 打中了就归我 | 里面有片彩色的花芯
毽子:
  is: toy foot park lightweight skill fun
  brings: 踢, 鸡毛, 铜钱, 围圈, 个数, 花样, 脚, 接, 课间, 落地, 玩, 小时候, 买
  says: toy=是拿来玩的 | foot=全看脚上功夫 | park=公园里常见 | lightweight=没什么分量 | skill=得多练才行 | fun=挺能打发时间
  own: 几根鸡毛一个底 | 不能让它落地 | 以前拿铜钱自己做 | 大爷大妈围一圈传
呼啦圈:
  is: toy ring spin plastic sweat limb colourful fun
  brings: 腰, 扭, 减肥, 转, 掉, 杂技, 套, 瘦, 胯, 脖子, 玩, 小时候, 买
  says: toy=是拿来玩的 | ring=是个环形 | spin=得让它转起来 | plastic=多半是塑料的 | sweat=时间长了挺累 | limb=身体得一直动 | colourful=颜色挺鲜艳 | fun=边看电视边玩
  own: 得不停扭腰 | 一停就掉 | 买它多半为了瘦肚子 | 杂技演员能套几十个
水枪:
  is: toy water summer plastic kids held fun
  brings: 滋, 打水仗, 泼水节, 漂流, 灌, 喷, 加压, 射, 湿透, 背包, 玩, 小时候, 买
  says: toy=是一种玩具 | water=玩完一身湿 | summer=夏天玩得多 | plastic=多半是塑料的 | kids=小孩特别爱 | held=拿在手里玩 | fun=玩起来特别疯
  own: 打中了只会湿 | 弹药随处能补 | 漂流时人手一把 | 大号的得先打气
洋娃娃:
  is: toy kids cute women childhood pretty gift
  brings: 芭比, 换装, 梳头, 过家家, 小熊跳舞, 金发, 裙子, 眨眼, 恐怖片, 布, 玩, 小时候, 买
  says: toy=是一种玩具 | kids=小孩特别爱 | cute=样子很可爱 | women=女孩更喜欢 | childhood=小时候玩过 | pretty=长得挺漂亮 | gift=可以当礼物
  own: 和小熊一起跳舞 | 半夜看有点瘆人 | 能给它梳头换衣服 | 有的一躺下就闭眼
毛绒玩具:
  is: toy soft furry cute gift kids bedroom
  brings: 泰迪熊, 抱, 公仔, 玩偶, 抓, 棉花, 床头, 陪睡, 娃娃, jellycat, 玩, 小时候, 买
  says: toy=是哄孩子的东西 | soft=摸着软软的 | furry=外面蓬蓬松松的 | cute=样子很可爱 | gift=可以当礼物 | kids=小孩特别爱 | bedroom=卧室里常见
  own: 床上一半位置归它们 | 抱着睡很安心 | 肚子里全是棉花 | 洗完夹着耳朵晾
盲盒:
  is: toy luck youth recent addictive small paid fun
  brings: 泡泡玛特, 隐藏款, 拆, 摇, 重复, 端盒, 手办, 系列, 抽, 惊喜, 玩, 小时候, 买
  says: toy=算是玩具 | luck=全看运气 | youth=年轻人爱买 | recent=这几年才火的 | addictive=特别容易上瘾 | small=个头不大 | paid=一个好几十 | fun=就图个乐子
  own: 拆开前不知道是啥 | 都想要隐藏款 | 买之前先摇一摇 | 重复了只好找人换
橡皮泥:
  is: toy soft colourful manual kids childhood fun
  brings: 捏, 彩, 搓, 混色, 干, 模具, 手工课, 黏土, 造型, 揉, 玩, 小时候, 买
  says: toy=是一种玩具 | soft=摸着软软的 | colourful=颜色特别多 | manual=得自己动手 | kids=小孩特别爱 | childhood=小时候玩过 | fun=能玩一下午
  own: 想捏成啥就是啥 | 最后都混成一个色 | 忘了盖盖就干了 | 我只会搓条和搓球
骰子:
  is: luck square tiny numbers party common
  brings: 掷, 六点, 摇, 点数, 大小, 酒吧, 麻将, 色子, 豹子, 红豆, 玩, 小时候, 买
  says: luck=全看运气 | square=方方正正的 | tiny=就那么一小个 | numbers=结果是个数 | party=聚会时常用 | common=挺常见的
  own: 六个面都有点 | 上帝据说不掷它 | 酒吧里扣在盅里摇 | 对面加起来总是七
秋千:
  is: fun park kids childhood updown sit outdoor cord
  brings: 荡, 推, 高, 绳, 晃, 树下, 院子, 前后, 飞, 链子, 玩, 坐, 游乐
  says: fun=玩着挺开心 | park=公园里常见 | kids=小孩抢着玩 | childhood=小时候常玩 | updown=一会儿高一会儿低 | sit=可以坐上去 | outdoor=一般在户外 | cord=离不开绳或链子
  own: 最好有人在背后推 | 越高越不敢松手 | 旧轮胎也能做一个 | 胆大的敢站着荡
滑梯:
  is: fun park kids childhood outdoor plastic free
  brings: 滑, 爬上去, 幼儿园, 屁股, 静电, 大象, 螺旋, 烫, 排队, 裤子, 玩, 坐, 游乐
  says: fun=玩着挺开心 | park=公园里常见 | kids=小孩抢着玩 | childhood=小时候常玩 | outdoor=多半在户外 | plastic=好多是塑料的 | free=一般不用花钱
  own: 爬半天下来只要两秒 | 很费裤子 | 总有孩子倒着往上爬 | 老式的做成大象鼻子
跷跷板:
  is: fun park kids childhood updown duo sit outdoor
  brings: 一高一低, 体重, 平衡, 两头, 杠杆, 压, 翘, 墩, 悬空, 对面, 玩, 坐, 游乐
  says: fun=玩着挺开心 | park=公园里常见 | kids=小孩特别爱 | childhood=小时候常玩 | updown=一会儿高一会儿低 | duo=得两个人才行 | sit=可以坐上去 | outdoor=一般在户外
  own: 谁重一目了然 | 你上去我就下来 | 最怕对面突然走人 | 用的是杠杆原理
过山车:
  is: fun thrill fast rails scary queue updown ticket tall brief
  brings: 尖叫, 失重, 俯冲, 倒挂, 游乐园, 第一排, 腿软, 抓拍, 压杆, 心情, 玩, 坐, 游乐
  says: fun=是去玩的 | thrill=特别刺激 | fast=速度特别快 | rails=沿着轨道走 | scary=好多人不敢上 | queue=经常要排队 | updown=忽上忽下的 | ticket=得买票 | tall=架得特别高 | brief=两三分钟就完
  own: 往上爬那段最煎熬 | 心情起伏也像它 | 抓拍的表情都很狰狞 | 有一段会头朝下
摩天轮:
  is: fun spin slow tall couple round ticket
  brings: 最高点, 夜景, 座舱, 一圈, 伦敦眼, 幸福, 游乐园, 恐高, 天津之眼, 玩, 坐, 游乐, 接吻
  says: fun=是去玩的 | spin=它会转 | slow=慢悠悠的 | tall=特别高 | couple=情侣爱去 | round=远看圆圆的 | ticket=得买票
  own: 到最高处要许愿 | 一圈要好久 | 好多城市管它叫什么之眼 | 一个个小包厢吊着
旋转木马:
  is: fun spin slow kids photo updown
  brings: 游乐园, 灯, 童话, 追不上, 南瓜车, 梦幻, 王菲, 绕圈, 骑, 公主, 玩, 坐, 游乐
  says: fun=是去玩的 | spin=一圈一圈地绕 | slow=慢悠悠的 | kids=小孩特别爱 | photo=特别容易出片 | updown=一上一下的
  own: 永远追不上前面那个 | 适合拍照不刺激 | 亮了灯像童话 | 家长在栏杆外一遍遍招手
碰碰车:
  is: fun electric kids sit ticket wheels childhood
  brings: 撞, 方向盘, 游乐园, 橡胶, 倒车, 追尾, 打转, 场地, 安全带, 漂移, 玩, 坐, 游乐
  says: fun=是去玩的 | electric=得用电 | kids=小孩特别爱 | sit=得坐上去 | ticket=得买票 | wheels=底下有轮子 | childhood=小时候玩过
  own: 追尾不用赔 | 开得越差越好玩 | 外面围着一圈橡胶 | 常卡在角落出不来
抓娃娃:
  is: fun luck paid addictive youth skill activity
  brings: 爪子, 币, 松, 商场, 摇杆, 甩爪, 玩偶, 洞口, 保夹, 机, 玩, 坐, 游乐
  says: fun=挺能打发时间 | luck=挺看运气 | paid=得花点钱 | addictive=特别容易上头 | youth=年轻人爱玩 | skill=多少有点技巧 | activity=路过就想试试
  own: 总在最后一刻松手 | 花的钱够买好几个 | 高手会甩爪 | 得先换一小筐币
奥运会:
  is: event famous tv crowd foreign fans
  brings: 五环, 火炬, 四年, 金牌, 2008, 开幕式, 圣火, 鸟巢, 福娃, 雅典, 比赛, 冠军, 赢
  says: event=得筹备好几年 | famous=没人不知道 | tv=电视上有直播 | crowd=现场人山人海 | foreign=起源在国外 | fans=好多人追着看
  own: 标志是五个圈 | 零八年来过咱家 | 开始前要传火炬 | 天天盯着奖牌榜
世界杯:
  is: event famous tv fans crowd foreign thrill
  brings: 足球, 四年, 熬夜, 梅西, 大力神, 啤酒, 巴西, 点球, 天台, 卡塔尔, 比赛, 冠军, 赢
  says: event=得筹备好几年 | famous=没人不知道 | tv=电视上有直播 | fans=好多人追着看 | crowd=现场人山人海 | foreign=都是在国外办 | thrill=看着特别刺激
  own: 咱们只去过一回 | 球迷熬夜一个月 | 梅西终于圆了梦 | 巴西拿过五回
运动会:
  is: event school outdoor sweat schooldays crowd loud
  brings: 接力, 加油稿, 方阵, 操场, 广播, 零食, 号码布, 发令枪, 班级, 入场, 比赛, 冠军, 赢
  says: event=得提前好久准备 | school=学校里年年有 | outdoor=一般在户外 | sweat=参加的人挺累 | schooldays=上学时特别盼 | crowd=到处都是人 | loud=喊声特别大
  own: 不参赛的忙着写稿 | 一开就容易下雨 | 开头要走方阵 | 最燃的是接力
金牌:
  is: round yellow shiny metal happy worn
  brings: 第一, 咬, 领奖台, 国歌, 榜, 挂, 免死, 银, 奖, 荣誉, 比赛, 冠军, 赢
  says: round=一般圆圆的 | yellow=黄灿灿的 | shiny=亮闪闪的 | metal=掂着像块铁 | happy=拿到特别开心 | worn=可以挂在身上
  own: 拿到了爱咬一口 | 只给第一名 | 领它的时候奏国歌 | 岳飞被十二道催回去
奖杯:
  is: shiny metal happy formal heavy yellow
  brings: 举, 捧, 颁奖, 底座, 荣誉, 大力神, 柜子, 刻字, 小金人, 感言, 比赛, 冠军, 赢
  says: shiny=亮闪闪的 | metal=好多是金属的 | happy=拿到特别开心 | formal=正式场合才发 | heavy=分量不轻 | yellow=多半金灿灿的
  own: 拿到要举过头顶 | 一般不用来喝水 | 常有两只大耳朵 | 底座上刻着字
哑铃:
  is: gym heavy metal held pair hard durable
  brings: 举, 公斤, 二头肌, 撸铁, 砸脚, 弯举, 力量, 片, 吃灰, 手臂, 练, 健身, 器材
  says: gym=健身房里常见 | heavy=分量不轻 | metal=多半是铁的 | held=拿在手里用 | pair=一般成对 | hard=硬邦邦的 | durable=用不坏
  own: 两头重中间细 | 名字像不会说话 | 没有就拿矿泉水瓶代替 | 练二头肌靠它
跑步机:
  is: gym electric sweat foot indoor big buttons heavy
  brings: 原地, 速度, 坡度, 晾衣服, 履带, 公里, 扶手, 心率, 减肥, 摔, 练, 健身, 器材
  says: gym=健身房里常见 | electric=得插电 | sweat=用一会儿一身汗 | foot=主要练腿 | indoor=一般在室内 | big=挺占地方 | buttons=上面有按键 | heavy=特别沉
  own: 累半天还在原地 | 买回家成了晾衣架 | 能调坡度和速度 | 跟不上会被甩下去
风车:
  is: toy fun
  brings: 转, 荷兰, 叶片, 发电, 吹
  says: toy=是拿来玩的 | fun=小孩能玩半天
  own: 举着一跑就转 | 荷兰的特别大
奖牌:
  is: shiny metal happy round
  brings: 挂脖子, 领奖台, 前三名, 咬
  says: shiny=亮闪闪的 | metal=一般是金属的 | happy=拿到特别开心 | round=多半圆圆的
  own: 一般只给前三名 | 低下头让人给你挂上
冰球:
  is: sport team sweat ball compete court skill
  brings: 冰面, 球杆, 护具, 冲撞
  says: sport=是一项运动 | team=特别讲究配合 | sweat=特别费体力 | ball=一帮人抢一个小东西 | compete=有输有赢 | court=得有专门的场地 | skill=很看技术
  own: 打着打着就单挑起来 | 加拿大人最着迷
柔道:
  is: sport compete olympic duo sweat limb
  brings: 日本, 过肩摔, 道服, 腰带
  says: sport=是一项运动 | compete=有输有赢 | olympic=奥运会上有 | duo=是一对一的 | sweat=特别费力气 | limb=全身都得使劲
  own: 揪着衣领把人放倒 | 普京是黑带
划船:
  is: sport water skill park
  brings: 桨, 湖面, 公园, 船桨, 荡起
  says: sport=算一项运动 | skill=得有点技巧 | park=公园里就能玩
  own: 配合不好就原地打转 | 让我们荡起双桨
