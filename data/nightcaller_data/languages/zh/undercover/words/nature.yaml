太阳:
  is: natural space round heat everyday huge sky
  brings: 晒, 东升西落, 后羿, 阳光, 恒星, 公公, 刺眼, 白天, 能, 向日葵, 天, 天上, 抬头
  own: 不能直接盯着看 | 据说以前有十个

月亮:
  is: natural space night round poetry light myth sky
  brings: 嫦娥, 中秋, 圆缺, 玉兔, 弯, 思乡, 代表, 李白, 卫星, 十五, 天, 天上, 抬头
  own: 有时胖有时瘦 | 能代表我的心

星星:
  is: natural space night light poetry sky
  brings: 眨眼, 一闪, 数, 摘, 北斗, 满天, 望远镜, 五角, 座, 亮晶晶, 天, 天上, 抬头
  own: 怎么也数不清 | 会眨眼睛

流星:
  is: natural space night fast brief rare light sky
  brings: 许愿, 划过, 雨, 陨石, 花园, 尾巴, 狮子座, 坠落, 锤, 蝴蝶剑, 天, 天上, 抬头
  own: 看见了赶紧许愿 | 一划就没了

银河:
  is: natural space night huge myth poetry pretty sky
  brings: 牛郎织女, 系, 星, 鹊桥, 带, 光年, 瀑布, 星空, 天, 天上, 抬头, 九天, 护卫队
  own: 隔开了一对夫妻 | 城里很难看到

彩虹:
  is: natural colourful curved rain pretty rare brief sky
  brings: 七色, 雨后, 桥, 风雨, 屁, 糖, 折射, 赤橙, 拱, 阳光, 天, 天上, 抬头
  own: 经历风雨才能见 | 夸人的话也叫这个

极光:
  is: natural colourful night rare pretty light photo sky
  brings: 北欧, 冰岛, 绿色, 漠河, 挪威, 磁场, 追, 欧若拉, 飘带, 北极, 天, 天上, 抬头
  own: 得去很冷的地方追 | 像飘动的绿帘子

云:
  is: natural white weather poetry common photo sky
  brings: 飘, 棉花糖, 朵, 乌, 筋斗, 盘, 形状, 浮, 遮, 多, 天, 天上, 抬头
  own: 形状随便你想象 | 网盘也叫这个

晚霞:
  is: natural red pretty photo brief poetry sky
  brings: 傍晚, 火烧云, 夕阳, 黄昏, 放学, 天边, 行千里, 余晖, 落日, 粉, 天, 天上, 抬头
  own: 下班路上的惊喜 | 半边天都染了色

日食:
  is: natural space rare brief textbook sky
  brings: 天狗, 遮, 月亮, 全, 环, 天黑, 观测, 几十年, 贝利珠, 天, 天上, 抬头, 墨镜
  own: 古人以为被狗吃了 | 白天突然变黑

闪电:
  is: natural weather light fast rain danger brief sky
  brings: 劈, 打雷, 避雷针, 富兰克林, 侠, 树懒, 雷, 裂, 伏特, 天, 天上, 抬头, 一道
  own: 先看见后听见 | 一道劈下来

打雷:
  is: natural weather loud rain scary summer brief
  brings: 轰隆, 劈, 发誓, 闪电, 雷公, 捂耳朵, 树下, 下雨, 渡劫, 呼噜, 天, 天上, 抬头
  own: 乱发誓的人会怕 | 这时别躲树下

下雨:
  is: natural water wet falls common poetry weather
  brings: 伞, 淋湿, 滴答, 积水, 收衣服, 阴天, 梅, 萧敬腾, 睡觉, 乌云, 天气, 预报, 出门
  own: 得赶紧收衣服 | 这时候最好睡觉

下雪:
  is: natural winter falls ice north pretty weather
  brings: 雪人, 打雪仗, 瑞, 鹅毛, 路滑, 初, 南方人, 脚印, 扫, 飘, 天气, 预报, 出门
  own: 南方人见了很激动 | 一夜之间全白了

冰雹:
  is: natural ice falls hard disaster rare brief weather outdoor
  brings: 砸, 车, 鸡蛋, 庄稼, 夏天, 噼里啪啦, 坑, 对流, 颗, 天气, 预报, 出门, 疙瘩
  own: 能把车砸出坑 | 夏天也会从天上砸下来

台风:
  is: natural air disaster summer sea rain danger weather
  brings: 登陆, 沿海, 停课, 眼, 名字, 级, 广东, 预警, 刮, 山竹, 天气, 预报, 出门
  own: 每个都有名字 | 中心反而很平静

龙卷风:
  is: natural air spin disaster danger fast rare weather outdoor
  brings: 周杰伦, 漏斗, 美国, 卷走, 爱情, 旋涡, 屋顶, 绿野仙踪, 停车场, 柱, 天气, 预报, 出门
  own: 像个大漏斗 | 爱情来得像它

沙尘暴:
  is: natural air yellow north spring annoying weather outdoor
  brings: 口罩, 黄沙, 北京, 土, 蒙古, 能见度, 迷眼, 植树, 昏暗, 刮, 天气, 预报, 出门
  own: 出门一嘴土 | 天都变黄了

雾:
  is: natural white wet morning poetry weather outdoor
  brings: 看不清, 朦胧, 能见度, 封路, 重庆, 伦敦, 散, 仙境, 一头, 茫茫, 天气, 预报, 出门
  own: 高速会因它封路 | 太阳出来就散

雾霾:
  is: grey air annoying north weather outdoor
  brings: 口罩, 污染, pm2.5, 净化器, 爆表, 咳嗽, 尾气, 限行, 蓝, 能见度, 天气, 预报, 出门
  own: 出门得戴口罩 | 指数会爆表

霜:
  is: natural white ice cold morning autumn poetry weather outdoor
  brings: 降, 茄子, 窗, 打, 结, 月光, 鬓, 草, 天气, 预报, 出门, 地上, 雪上加
  own: 茄子被它打蔫 | 李白把月光看成它

露珠:
  is: natural water morning tiny clear round poetry outdoor
  brings: 叶子, 清晨, 晶莹, 蒸发, 草尖, 荷叶, 滚, 凝结, 打湿, 朝, 天气, 预报, 出门
  own: 太阳一出就没了 | 在叶子上打滚

地震:
  is: natural sad disaster danger scary rare
  brings: 晃, 级, 汶川, 日本, 板块, 余, 桌子, 预警, 倒塌, 唐山, 灾难, 逃, 救援
  own: 吊灯会先晃 | 得赶紧往空旷处跑

海啸:
  is: natural sea water huge rare fast disaster danger scary
  brings: 巨浪, 地震, 印尼, 日本, 淹没, 退潮, 高处, 山呼, 预警, 岸, 灾难, 逃, 救援
  own: 来之前水会先退 | 像一堵墙压过来

洪水:
  is: natural water rain flows summer disaster danger scary
  brings: 大禹, 淹, 堤, 沙袋, 猛兽, 汛, 抗, 方舟, 泛滥, 涨, 灾难, 逃, 救援
  own: 常和猛兽并称 | 要用沙袋挡

火山:
  is: natural mountain fire tall stone danger scary
  brings: 喷发, 岩浆, 休眠, 灰, 温泉, 庞贝, 口, 熔岩, 活, 灾难, 逃, 救援, 富士
  own: 有的睡着有的活着 | 也形容脾气爆

雪崩:
  is: natural ice mountain fast falls disaster danger scary
  brings: 雪花, 埋, 登山, 喊, 滑雪, 坡, 珠峰, 塌, 搜救犬, 灾难, 逃, 救援, 无辜
  own: 这时别大声喊 | 没有一片是无辜的

沙漠:
  is: natural dry yellow huge place danger scenic
  brings: 骆驼, 撒哈拉, 绿洲, 仙人掌, 缺水, 海市蜃楼, 丘, 敦煌, 温差, 三毛, 风景, 自然, 旅游
  own: 白天热晚上冷 | 水比什么都贵

草原:
  is: natural green huge place scenic north photo outdoor
  brings: 内蒙, 牛羊, 骑马, 蒙古包, 呼伦贝尔, 套马, 牧民, 一望无际, 头顶, 风吹, 风景, 自然, 旅游
  own: 风一吹能见牛羊 | 适合骑马

森林:
  is: natural green huge place scenic fairytale outdoor
  brings: 树, 氧吧, 迷路, 防火, 原始, 挪威, 光头强, 亚马逊, 蘑菇, 木, 风景, 自然, 旅游
  own: 进去容易迷路 | 号称天然氧吧

大海:
  is: natural water blue huge scenic poetry
  brings: 浪, 沙滩, 船, 捞针, 潮, 深, 张雨生, 春暖花开, 鱼, 故乡, 风景, 自然, 旅游
  own: 在里面捞针很难 | 面朝它春暖花开

沙滩:
  is: natural sea summer place photo outdoor
  brings: 贝壳, 比基尼, 城堡, 脚印, 三亚, 排球, 晒, 椰子, 浪, 躺椅, 风景, 自然, 旅游
  own: 适合光脚走 | 写的字会被冲掉

岛:
  is: natural sea place scenic trip photo
  brings: 海南, 荒, 鲁滨逊, 环, 孤, 坐船, 马尔代夫, 四面, 漂流, 度假, 风景, 自然, 旅游
  own: 四面都是水 | 鲁滨逊待过

湖:
  is: natural water scenic quiet place park poetry outdoor
  brings: 划船, 洞庭, 镜子, 青海, 淡水, 波纹, 江, 畔, 倒影, 天鹅, 风景, 自然, 旅游
  own: 平静时像镜子 | 可以绕着走一圈

瀑布:
  is: natural water flows falls loud mountain scenic outdoor
  brings: 黄果树, 三千尺, 庐山, 水帘洞, 壶口, 悬崖, 飞流, 彩虹, 尼亚加拉, 水雾, 风景, 自然, 旅游
  own: 李白说有三千尺 | 像挂着的帘子

小溪:
  is: natural water flows sound rural outdoor
  brings: 潺潺, 摸鱼, 石头, 清澈, 浅, 踩水, 蝌蚪, 山涧, 叮咚, 细, 风景, 自然, 旅游
  own: 卷起裤腿就能过 | 能翻石头摸螃蟹

温泉:
  is: natural water hot relax winter trip paid comfy
  brings: 泡, 硫磺, 日本, 浴袍, 度假, 池, 鸡蛋, 猴子, 华清池, 地热, 风景, 自然, 旅游
  own: 泡久了头晕 | 有股硫磺味

冰川:
  is: natural ice huge white cold scenic rare outdoor
  brings: 融化, 变暖, 南极, 北极熊, 世纪, 万年, 蓝, 冰岛, 裂缝, 海平面, 风景, 自然, 旅游
  own: 正在慢慢变小 | 冻了上万年

山洞:
  is: natural mountain stone place quiet wild
  brings: 蝙蝠, 回声, 钟乳石, 原始人, 火把, 秘籍, 探险, 宝藏, 潮湿, 穴, 风景, 自然, 旅游
  own: 武侠主角在这捡秘籍 | 说话有回声

悬崖:
  is: natural mountain tall danger stone scary place outdoor
  brings: 峭壁, 勒马, 跳, 恐高, 深渊, 栈道, 秘籍, 边, 坠, 金鱼姬, 风景, 自然, 旅游
  own: 主角掉下去从不死 | 到这儿得勒马

沼泽:
  is: natural wet danger place water outdoor
  brings: 陷, 泥, 湿地, 长征, 鳄鱼, 挣扎, 芦苇, 草地, 潭, 瘴气, 风景, 自然, 旅游
  own: 越挣扎陷得越深 | 红军走过

长江:
  is: natural water flows china poetry famous south
  brings: 三峡, 武汉, 大桥, 滚滚, 后浪, 南方, 七号, 上海, 中华鲟, 风景, 自然, 旅游, 第一
  own: 后浪推前浪 | 国内排第一

黄河:
  is: natural water flows china poetry famous north yellow
  brings: 壶口, 泥沙, 洗不清, 大合唱, 兰州, 不死心, 浑, 九曲, 风景, 自然, 旅游, 母亲, 几字
  own: 跳进去也洗不清 | 形状像个几字

地球:
  is: natural space round blue spin huge important famous
  brings: 家园, 引力, 自转, 村, 仪, 人类, 行星, 环保, 七大洲, 自然, 科学, 流浪
  own: 我们都在上面 | 电影里去流浪了

火星:
  is: natural space round red huge hightech
  brings: 移民, 马斯克, 探测, 祝融, 文, 行星, 救援, 华晨宇, 外星人, 荧惑, 自然, 地球, 科学
  own: 有人想移民过去 | 有种非主流文字以它命名 | 名字听着很烫其实很冷

黑洞:
  is: natural space black huge scary quiet
  brings: 霍金, 引力, 吞噬, 光, 照片, 星际穿越, 时空, 视界, 游戏, 奇点, 自然, 地球, 科学
  own: 连光都跑不掉 | 什么都往里吞

石头:
  is: natural hard grey common outdoor idiom
  brings: 鸡蛋, 砸, 孙悟空, 水漂, 过河, 搬, 滴水, 疯狂, 自然, 地球, 科学, 剪刀布, 鹅卵
  own: 猜拳时会出 | 别拿鸡蛋碰它

沙子:
  is: natural powder yellow dry tiny outdoor common grains
  brings: 漏, 握不住, 堆, 水泥, 海滩, 城堡, 猫, 一盘, 工地, 自然, 地球, 科学, 眼睛
  own: 握得越紧漏得越快 | 眼里容不下

泥巴:
  is: natural wet sticky brown rural soft common
  brings: 玩, 捏, 女娲, 脏, 烂, 扶不上墙, 坑, 佩奇, 土, 鞋, 自然, 地球, 科学
  own: 烂的扶不上墙 | 女娲用过

冰块:
  is: ice cold clear hard summer square water common cooling
  brings: 饮料, 化, 可乐, 冰箱, 模具, 敷, 嚼, 威士忌, 去冰, 冻, 自然, 地球, 科学
  own: 饮料里一半是它 | 放一会儿就没了

贝壳:
  is: natural sea hard pretty small decor patterned common gift
  brings: 沙滩, 捡, 珍珠, 风铃, 货币, 找房, 扇, 赶海, 项链, 螺, 自然, 地球, 科学
  own: 古时候当钱用 | 退潮后去捡

煤:
  is: natural black underground fire hard north
  brings: 矿, 山西, 老板, 烧, 取暖, 发电, 挖, 炭, 球, 自然, 地球, 科学, 蜂窝
  own: 山西特别多 | 有种长得像蜂窝

影子:
  is: black unseen common floor everyday flat
  brings: 光, 踩, 拉长, 跟着, 手, 路灯, 不怕斜, 皮, 形, 不离, 自然, 地球, 科学
  own: 走到哪跟到哪 | 中午最短

玫瑰:
  is: flower red couple gift pointed fragrant plant pretty
  brings: 情人节, 刺, 九十九, 表白, 爱情, 小王子, 一束, 铿锵, 余香, 鲜花饼, 花, 开, 好看
  own: 送几朵有讲究 | 好看但扎手

荷花:
  is: flower aquatic summer pink poetry park plant pretty
  brings: 莲, 淤泥, 藕, 池塘, 蜻蜓, 西湖, 月色, 叶, 蓬, 哪吒, 花, 开, 好看
  own: 出淤泥而不染 | 根和籽都能吃

牡丹:
  is: flower chinese lucky spring red poetry plant pretty
  brings: 洛阳, 富贵, 国色天香, 花王, 菏泽, 武则天, 亭, 被面, 雍容, 芍药, 花, 开, 好看
  own: 洛阳的最有名 | 象征富贵

菊花:
  is: flower autumn yellow poetry brewed plant pretty
  brings: 陶渊明, 茶, 重阳, 扫墓, 台, 东篱, 降火, 黄金甲, 残, 四君子, 花, 开, 好看
  own: 能泡茶降火 | 不能随便送人

梅花:
  is: flower winter poetry fragrant chinese plant pretty
  brings: 傲雪, 苦寒, 墙角, 扑克, 一剪, 三弄, 四君子, 腊, 暗香, 五瓣, 花, 开, 好看
  own: 越冷越精神 | 扑克里也有

桃花:
  is: flower spring pink poetry couple park plant pretty
  brings: 运, 源, 三生三世, 眼, 岛, 十里, 潭, 烂, 人面, 三月, 花, 开, 好看
  own: 走这个运会脱单 | 陶渊明写过它的源

樱花:
  is: flower spring pink japan photo plant pretty
  brings: 武大, 日本, 飘落, 赏, 富士山, 季, 粉, 限定, 鼋头渚, 花, 开, 好看, 秒速
  own: 武大的很出名 | 落下来像下雨

桂花:
  is: flower autumn fragrant yellow tiny poetry plant pretty
  brings: 八月, 糕, 吴刚, 十里, 酒酿, 中秋, 月亮, 杭州, 金, 蜜, 花, 开, 好看
  own: 没看见先闻到 | 能做糕和酒酿

茉莉:
  is: flower white fragrant small brewed summer plant pretty
  brings: 茶, 民歌, 清香, 奶绿, 江苏, 公主, 芬芳, 福州, 花, 开, 好看, 手串, 好一朵
  own: 有首民歌唱它 | 常拿来窨茶

百合:
  is: flower fragrant gift lucky plant pretty
  brings: 百年好合, 西芹, 莲子, 纯洁, 兰州, 喇叭, 花束, 粥, 野, 香水, 花, 开, 好看
  own: 能和西芹一起炒 | 祝新人时会想到

康乃馨:
  is: flower gift pink family festive decor plant pretty
  brings: 母亲节, 妈妈, 感恩, 教师节, 探病, 花束, 锯齿, 温馨, 五月, 花店, 花, 开, 好看
  own: 五月卖得最好 | 一般送妈妈

向日葵:
  is: flower yellow round summer field plant pretty
  brings: 太阳, 瓜子, 梵高, 转头, 僵尸, 阳光, 花盘, 积极, 毕业, 油, 花, 开, 好看
  own: 梵高画过 | 总朝着有光的那边

郁金香:
  is: flower spring colourful photo park plant pretty
  brings: 荷兰, 酒杯, 球根, 风车, 泡沫, 花海, 花束, 种球, 洋葱, 国花, 花, 开, 好看
  own: 荷兰的招牌 | 形状像酒杯

薰衣草:
  is: flower purple fragrant foreign photo field plant pretty
  brings: 普罗旺斯, 精油, 助眠, 伊犁, 花海, 洗衣液, 香包, 法国, 干花, 浪漫, 花, 开, 好看
  own: 据说能助眠 | 普罗旺斯一大片

蒲公英:
  is: flower white lightweight wild childhood plant pretty
  brings: 吹, 种子, 降落伞, 绒球, 飘, 婆婆丁, 泡茶, 路边, 风, 花, 开, 好看, 约定
  own: 见了就想吹 | 孩子们随风去远方

仙人掌:
  is: plant pointed decor desk natural wild green
  brings: 沙漠, 刺, 耐旱, 防辐射, 墨西哥, 扎手, 好养, 盆, 浇水, 球, 绿, 长, 叶子
  own: 很久不浇水也行 | 叶子变成了针

多肉:
  is: plant cute small decor desk variety green
  brings: 盆栽, 胖, 阳台, 叶插, 徒长, 桃蛋, 浇水, 葡萄, 晒, 化水, 绿, 长, 叶子
  own: 叶片胖嘟嘟 | 掉片叶子也能活

绿萝:
  is: plant leafy home decor cheap common green
  brings: 甲醛, 好养, 水培, 藤, 新房, 垂, 盆栽, 净化, 吊, 黄叶, 绿, 长, 叶子
  own: 新房里爱摆 | 有水就能活

竹子:
  is: plant tall long chinese poetry south forest green
  brings: 熊猫, 笋, 节, 空心, 筷子, 胸有成, 郑板桥, 笛, 林, 四君子, 绿, 长, 叶子
  own: 一节一节往上长 | 中间是空的

小草:
  is: plant common floor spring outdoor poetry soft green
  brings: 野火, 坪, 踩, 割, 春风, 墙头, 顽强, 牛羊, 除, 无名, 绿, 长, 叶子
  own: 野火烧不尽 | 牌子上说别踩它

含羞草:
  is: plant leafy small childhood wild green
  brings: 碰, 合拢, 害羞, 闭, 敏感, 低头, 粉球, 盆栽, 摸, 腼腆, 绿, 长, 叶子
  own: 一碰就缩 | 脸皮特别薄

四叶草:
  is: plant lucky rare small wild floor green
  brings: 幸运, 找, 项链, 书签, 许愿, 变异, tfboys, 心形, 绿, 长, 叶子, 三叶, 梵克雅宝
  own: 找到就有好运 | 比同伴多一片

苔藓:
  is: wet soft wild slippery forest green
  brings: 青, 石头, 阴暗, 潮湿, 台阶, 滑倒, 墙角, 微景观, 袁枚, 地毯, 绿, 长, 叶子
  own: 专挑阴湿的角落 | 踩上去容易摔

柳树:
  is: tree green spring poetry park plant outdoor tall
  brings: 河边, 垂, 絮, 条, 剪刀, 送别, 倒拔, 无心, 辫子, 二月, 树, 叶子, 枝
  own: 枝条垂到水面 | 古人折它送别

松树:
  is: tree green pointed poetry plant outdoor tall
  brings: 针, 果, 常青, 黄山, 长寿, 脂, 鼠, 挺拔, 柏, 树, 叶子, 枝, 迎客
  own: 冬天也不掉色 | 黄山有棵在迎客

银杏:
  is: tree yellow autumn photo park leafy plant outdoor tall
  brings: 扇形, 白果, 活化石, 金黄, 落叶, 书签, 臭, 千年, 大道, 古寺, 树, 叶子, 枝
  own: 叶子像小扇 | 被叫作活化石

枫树:
  is: tree red autumn photo leafy poetry plant outdoor tall
  brings: 加拿大, 香山, 红叶, 糖浆, 书签, 手掌, 霜叶, 国旗, 停车, 五角, 树, 叶子, 枝
  own: 加拿大国旗上有它的叶 | 霜打过更好看

梧桐:
  is: tree street autumn poetry urban plant outdoor tall leafy
  brings: 南京, 凤凰, 法国, 飘絮, 林荫, 落叶, 行道, 上海, 细雨, 深院, 树, 叶子, 枝
  own: 南京满街都是 | 据说能引来凤凰

水稻:
  is: plant south water autumn field rural
  brings: 袁隆平, 杂交, 插秧, 大米, 田, 穗, 香, 谷, 弯腰, 梯田, 粮食, 丰收, 庄稼
  own: 让人想起袁爷爷 | 泡在田里长

小麦:
  is: plant north yellow ancient field rural
  brings: 面粉, 穗, 浪, 河南, 收割机, 肤色, 啤酒, 芒, 馒头, 磨, 粮食, 丰收, 庄稼
  own: 也是一种肤色 | 磨了才好吃

棉花:
  is: plant white soft field lightweight rural
  brings: 新疆, 被子, 弹, 纺织, 摘, 袄, 糖, 一拳, 絮, 纯, 种, 长, 采
  own: 一拳打上去没劲 | 新疆的最好

人参:
  is: plant underground pricey gift chinese forest
  brings: 东北, 长白山, 补, 千年, 须, 泡酒, 娃娃, 红绳, 鸡汤, 中药, 种, 长, 采
  own: 年头越久越值钱 | 据说会跑，要拴红绳

枸杞:
  is: plant red tiny brewed grains edible elders
  brings: 保温杯, 宁夏, 中年, 养生, 泡水, 红枣, 明目, 炖汤, 补, 干, 种, 长, 采
  own: 保温杯里的常客 | 宁夏的有名

春天:
  is: natural poetry happy scenic weather seasonal
  brings: 花开, 发芽, 柳絮, 踏青, 播种, 困, 暖, 燕子, 复苏, 一年之计, 季节, 天气, 四季
  own: 万物复苏的时候 | 一年之计在于它

夏天:
  is: natural green weather seasonal outdoor rain
  brings: 热, 西瓜, 空调, 蝉, 暑假, 蚊子, 短袖, 游泳, 冰棍, 三伏, 季节, 天气, 四季
  own: 命是空调给的 | 白昼最长

秋天:
  is: natural poetry scenic comfy weather seasonal
  brings: 落叶, 丰收, 凉爽, 奶茶, 枫叶, 贴膘, 金, 桂花, 大雁, 萧瑟, 季节, 天气, 四季
  own: 要喝第一杯奶茶 | 叶子都落了

冬天:
  is: natural cold ice white weather seasonal
  brings: 冷, 雪, 羽绒服, 暖气, 火锅, 起床, 哈气, 寒假, 冻, 静电, 季节, 天气, 四季
  own: 起床特别难 | 说话会冒白气

日出:
  is: natural morning photo scenic brief red
  brings: 山顶, 海边, 早起, 朝霞, 泰山, 云海, 地平线, 黎明, 莫奈, 天, 自然, 看, 东方
  own: 想看就得起大早 | 在山顶裹着大衣等

风:
  is: natural air weather unseen common poetry
  brings: 吹, 刮, 级, 凉, 西北, 筝, 耳边, 树叶, 发型, 呼呼, 天, 自然, 看
  own: 看不见但树知道 | 没钱了就喝西北的

空气:
  is: natural unseen free important everyday common
  brings: 呼吸, 氧, 新鲜, 污染, 净化, 稀薄, 当成, 薯片, 安静, 质量, 天, 自然, 看
  own: 被无视就是被当成它 | 最怕它突然安静

火:
  is: natural light danger red heat common
  brings: 烧, 点, 灭, 焰, 钻木, 上, 玩, 篝, 烫, 水, 天, 自然, 看
  own: 纸包不住它 | 大人说玩它会尿床

珊瑚:
  is: natural sea colourful pretty hard decor
  brings: 礁, 海底, 大堡礁, 虫, 白化, 潜水, 绒, 小丑鱼, 周杰伦, 红, 天, 自然, 看
  own: 像植物其实不是 | 小丑鱼的邻居

珍珠:
  is: natural round white shiny pricey small accessory elegant
  brings: 蚌, 项链, 奶茶, 沙子, 粉, 耳环, 养殖, 黑, 圆润, 贝, 天, 自然, 看
  own: 从一粒沙磨出来 | 奶茶里也有

玉:
  is: natural hard pricey chinese gift traditional
  brings: 翡翠, 镯, 和田, 温润, 佩, 养人, 碎, 雕, 赌石, 抛砖, 天, 自然, 看
  own: 不琢不成器 | 抛砖是为了引它

落叶:
  is: natural autumn yellow falls floor dry poetry lightweight
  brings: 归根, 扫, 踩, 沙沙, 飘, 枯, 书签, 秋风, 树, 一地, 天, 自然, 看
  own: 踩上去沙沙响 | 最后都要归根

峡谷:
  is: natural mountain stone place scenic
  brings: 深, 两边是山, 河流, 回声, 王者, 陡

高原:
  is: natural huge place scenic tall
  brings: 海拔, 缺氧, 青藏, 牦牛, 反应

平原:
  is: natural huge place outdoor rural
  brings: 平坦, 一望无际, 种粮食, 华北

盆地:
  is: natural place outdoor
  brings: 四川, 四周高, 中间低, 群山

高山:
  is: natural mountain tall stone scenic outdoor
  brings: 海拔, 顶峰, 攀登, 巍峨, 流水

河流:
  is: natural water outdoor
  brings: 流淌, 两岸, 入海, 上游, 桥

池塘:
  is: natural water outdoor
  brings: 荷花, 青蛙, 养鱼, 村口, 死水

绿洲:
  is: natural place scenic outdoor
  brings: 水源, 希望, 棕榈, 驼队

冰山:
  is: ice cold natural sea huge
  brings: 一角, 漂浮, 泰坦尼克, 海上

泥石流:
  is: natural disaster danger scary
  brings: 暴雨, 山体, 滑坡, 冲毁

夕阳:
  is: natural red photo brief sky
  brings: 傍晚, 落山, 无限好, 黄昏

雪花:
  is: natural white ice weather outdoor
  brings: 六角, 飘, 融化, 啤酒

芦荟:
  is: plant green pointed
  brings: 胶, 敷脸, 晒伤, 黏, 肥厚

芦苇:
  is: plant poetry
  brings: 水边, 荡, 白絮, 摇曳

兰花:
  is: flower fragrant plant pretty
  brings: 君子, 幽香, 难养, 指

水仙:
  is: flower white fragrant plant pretty
  brings: 装蒜, 自恋, 水养, 过年

月季:
  is: flower plant pretty
  brings: 每月开, 带刺, 绿化带, 蔷薇

牵牛花:
  is: flower plant pretty
  brings: 喇叭, 爬藤, 早晨, 篱笆

杨树:
  is: tree plant outdoor tall
  brings: 飘絮, 笔直, 路边, 高大, 礼赞

榕树:
  is: tree plant outdoor tall
  brings: 气根, 独木成林, 南方, 乘凉

柏树:
  is: tree plant outdoor tall
  brings: 常青, 陵园, 长寿

高粱:
  is: plant field rural red
  brings: 红, 酿酒, 穗, 莫言
