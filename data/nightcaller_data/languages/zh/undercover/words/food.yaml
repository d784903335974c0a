苹果:
  is: fruit ontree crisp round red healthy seeds raw sweet byweight edible
  brings: 红富士, 牛顿, 平安夜, 白雪公主, 手机, 削皮, 烟台, 氧化, 脆, 乔布斯, 甜, 新鲜, 维生素
  own: 切开容易变色 | 平安夜有人送 | 也是个牌子

梨:
  is: fruit ontree crisp thirst yellow juice autumn raw sweet byweight edible
  brings: 孔融, 润肺, 止咳, 冰糖, 分, 水分, 削皮, 炖, 库尔勒, 核, 甜, 新鲜, 维生素
  own: 咳嗽了会想到 | 据说不能分着吃

橘子:
  is: fruit peel orange sour ontree round winter raw sweet byweight edible
  brings: 瓣, 剥, 上火, 陈皮, 砂糖, 朱自清, 罐头, 猫, 白丝, 背影, 甜, 新鲜, 维生素
  own: 吃多了上火 | 一瓣一瓣的

橙子:
  is: fruit peel orange juice sour ontree round raw sweet byweight edible
  brings: 维c, 赣南, 脐, 切, 榨汁, 难剥, 褚时健, 瓣, 美汁源, 新奇士, 甜, 新鲜, 维生素
  own: 徒手不太好剥 | 赣南的有名

柚子:
  is: fruit peel sour ontree autumn south juice raw sweet byweight edible
  brings: 皮厚, 瓣, 红心, 降火, 帽子, 蜂蜜, 中秋, 大, 福建, 苦, 甜, 新鲜, 维生素
  own: 皮特别厚 | 皮能当帽戴

西瓜:
  is: fruit thirst summer seeds round green iced field raw sweet byweight edible
  brings: 红瓤, 解暑, 勺, 拍, 吃瓜, 猹, 沙瓤, 麒麟, 无籽, 切, 甜, 新鲜, 维生素
  own: 买之前先拍一拍 | 抱着半个用勺挖

哈密瓜:
  is: fruit seeds summer peel regional patterned field raw sweet byweight edible
  brings: 新疆, 网纹, 齁, 椭圆, 切块, 橙黄, 藤, 果盘, 脆, 瓤, 甜, 新鲜, 维生素
  own: 表皮有网纹 | 名字里有个地名

葡萄:
  is: fruit purple juice round seeds raw sweet byweight edible
  brings: 串, 酒, 干, 架, 吐皮, 新疆, 狐狸, 阳光玫瑰, 藤, 巨峰, 甜, 新鲜, 维生素
  own: 一买就是一串 | 绕口令里有它

荔枝:
  is: fruit pit peel south red summer ontree raw sweet byweight edible
  brings: 杨贵妃, 妃子笑, 上火, 岭南, 苏轼, 三百颗, 白肉, 壳, 广东, 桂味, 甜, 新鲜, 维生素
  own: 古时候要快马送 | 剥开是半透明的

龙眼:
  is: fruit pit peel south round ontree raw sweet byweight edible
  brings: 桂圆, 上火, 晒干, 黑核, 补血, 八宝粥, 壳, 福建, 串, 透明, 甜, 新鲜, 维生素
  own: 晒干了换个名字 | 黑核又圆又亮

榴莲:
  is: fruit smelly tropical pointed pricey divisive yellow raw sweet byweight edible
  brings: 臭, 刺, 跪, 泰国, 猫山王, 披萨, 之王, 千层, 房, 甜, 新鲜, 维生素, 盲盒
  own: 打开像开盲盒 | 壳能用来罚跪

菠萝:
  is: fruit tropical yellow sour peel pointed juice raw sweet byweight edible
  brings: 盐水, 扎嘴, 海绵宝宝, 凤梨, 咕咾肉, 披萨, 刺, 削, 叶子, 炒饭, 甜, 新鲜, 维生素
  own: 要先泡盐水 | 头顶一撮叶子

香蕉:
  is: fruit yellow curved peel soft tropical long raw sweet byweight edible
  brings: 猴子, 滑倒, 通便, 剥, 黑斑, 小黄人, 弯, 钾, 根, 甜, 新鲜, 维生素, 一把
  own: 放几天就长斑 | 皮别乱扔

芒果:
  is: fruit yellow tropical pit peel juice ontree raw sweet byweight edible
  brings: 过敏, 湖南台, 杨枝甘露, 扁核, 海南, 班戟, 干, 汁, 台农, 切丁, 甜, 新鲜, 维生素
  own: 有人吃了过敏 | 也是个电视台

草莓:
  is: fruit red small fragrant raw sweet byweight edible
  brings: 丹东, 奶油, 大棚, 采摘, 蛋糕, 酱, 尖, 籽, 音乐节, 熊, 甜, 新鲜, 维生素
  own: 籽长在外面 | 尖尖那口最好吃

蓝莓:
  is: fruit blue tiny round healthy raw sweet edible
  brings: 护眼, 花青素, 酱, 白霜, 盒, 酸奶, 山药, 浆果, 颗, 蛋糕, 甜, 新鲜, 维生素
  own: 据说对眼睛好 | 表面有层白霜

樱桃:
  is: fruit red pit round ontree pricey raw sweet byweight edible
  brings: 车厘子, 小丸子, 梗, 智利, 大连, 自由, 蛋糕, 颗, 烟台, 甜, 新鲜, 维生素, 小嘴
  own: 能形容嘴小 | 带一根细梗

桃子:
  is: fruit pit pink ontree summer fragrant juice raw sweet byweight edible
  brings: 毛, 孙悟空, 寿, 王母, 罐头, 软, 脆, 猴, 阳山, 甜, 新鲜, 维生素, 水蜜
  own: 软的脆的各有人爱 | 祝寿会用到

猕猴桃:
  is: fruit green sour peel seeds healthy raw sweet byweight edible
  brings: 毛, 奇异果, 维c, 新西兰, 放软, 勺, 黑籽, 黄心, 催熟, 硬, 甜, 新鲜, 维生素
  own: 买回来得放软 | 外面一层小毛

柿子:
  is: fruit orange ontree autumn round soft raw sweet byweight edible
  brings: 饼, 涩, 软, 捏, 如意, 灯笼, 霜, 螃蟹, 吸, 富平, 甜, 新鲜, 维生素
  own: 没熟的特别涩 | 专挑软的捏

石榴:
  is: fruit seeds red grains peel autumn ontree raw sweet byweight edible
  brings: 多子, 裙, 剥, 宝石, 吐籽, 麻烦, 突尼斯, 颗, 汁, 临潼, 甜, 新鲜, 维生素
  own: 寓意多子多福 | 掰开像一窝红玛瑙

火龙果:
  is: fruit tropical seeds peel red raw sweet byweight edible
  brings: 红心, 白心, 黑籽, 通便, 染色, 仙人掌, 越南, 鳞片, 芝麻, 勺, 甜, 新鲜, 维生素
  own: 吃完上厕所吓一跳 | 里面像撒了芝麻

山竹:
  is: fruit tropical peel purple pricey raw sweet byweight edible
  brings: 蒜瓣, 猫爪, 泰国, 厚壳, 捏, 降火, 台风, 染手, 瓣, 甜, 新鲜, 维生素, 皇后
  own: 剥开像蒜瓣 | 壳厚肉少

杨梅:
  is: fruit sour red pit round summer south raw sweet byweight edible
  brings: 泡酒, 止渴, 仙居, 盐水, 浙江, 口水, 冰镇, 汤, 染色, 甜, 新鲜, 维生素, 小虫
  own: 能拿来泡酒 | 想想就流口水

红枣:
  is: fruit red pit healthy ontree small raw sweet byweight edible
  brings: 补血, 新疆, 煮粥, 枸杞, 早生贵子, 干, 夹核桃, 糕, 泥, 气血, 甜, 新鲜, 维生素
  own: 据说补气血 | 婚床上会撒

柠檬:
  is: fruit sour yellow ontree fragrant seeds raw edible juice
  brings: 酸, 泡水, 维c, 切片, 精, 蜜雪冰城, 美白, 蜂蜜, 去腥, 羡慕, 汁, 新鲜, 饮料
  own: 常切片泡水 | 羡慕别人时会提到

椰子:
  is: fruit tropical shell round thirst ontree sweet raw edible juice
  brings: 海南, 吸管, 海边, 鸡, 壳, 砸, 奶, 生椰, 三亚, 白肉, 汁, 新鲜, 饮料
  own: 插根吸管就能喝 | 打开很费劲

甘蔗:
  is: fruit sweet long peel field south edible juice
  brings: 渣, 嚼, 吐, 糖, 节, 广西, 牙口, 削, 啃, 竹子, 汁, 新鲜, 饮料
  own: 嚼完还得吐掉 | 一节一节的

山楂:
  is: fruit sour red round ontree small raw edible juice
  brings: 糖葫芦, 消食, 开胃, 片, 糕, 果丹皮, 卷, 之恋, 籽, 雪球, 汁, 新鲜, 饮料
  own: 吃撑了来一点 | 常被串起来裹糖

土豆:
  is: veg underground staple stirfry stewed yellow market edible byweight field
  brings: 马铃薯, 薯条, 丝, 泥, 发芽, 牛肉, 淀粉, 洋芋, 薯片, 酸辣, 菜, 炒, 做菜
  own: 发芽了不能吃 | 切丝切块都行

红薯:
  is: underground staple sweet steamed market edible byweight field
  brings: 地瓜, 烤, 粗粮, 放屁, 粉条, 暖手, 蜜, 冬天, 番薯, 干, 菜, 炒, 做菜
  own: 冬天街边烤着卖 | 吃多了爱排气

山药:
  is: veg underground long white sticky stewed healthy market edible byweight field
  brings: 手痒, 铁棍, 养胃, 排骨, 蓝莓, 削皮, 黏液, 河南, 泥, 健脾, 菜, 炒, 做菜
  own: 削皮会手痒 | 有一种叫铁棍

芋头:
  is: veg underground steamed peel soft stewed market edible byweight field
  brings: 荔浦, 泥, 奶茶, 扣肉, 糯, 毛, 手痒, 圆, 紫, 粉, 菜, 炒, 做菜
  own: 捣成泥放进奶茶 | 荔浦的有名

萝卜:
  is: veg underground white crisp stewed raw market edible byweight field
  brings: 坑, 拔, 排骨, 腌, 人参, 顺气, 干, 花心, 青菜, 牛腩, 菜, 炒, 做菜
  own: 一个占一个坑 | 冬天吃赛人参

胡萝卜:
  is: veg underground orange long raw healthy stirfry market edible byweight field
  brings: 兔子, 眼睛, 维生素, 雪人, 挑食, 丝, 配菜, 大棒, 汁, 丁, 菜, 炒, 做菜
  own: 能当雪人的鼻子 | 据说对眼睛好

白菜:
  is: veg leafy stewed stirfry cheap winter homely market edible byweight field
  brings: 醋溜, 囤, 粉条, 酸菜, 帮, 价, 泡菜, 翡翠, 饺子, 菜, 炒, 做菜, 猪拱
  own: 北方人入冬会囤 | 能形容价钱低

菠菜:
  is: veg leafy green stirfry healthy salad market edible byweight field
  brings: 大力水手, 补铁, 焯水, 草酸, 涩, 红根, 秋波, 豆腐, 蛋汤, 绿叶, 菜, 炒, 做菜
  own: 有个水手靠它变强 | 最好先焯水

生菜:
  is: veg leafy green raw hotpot crisp market edible byweight field
  brings: 烤肉, 包, 汉堡, 沙拉, 蚝油, 减肥, 手抓饼, 卷, 叶, 蒜蓉, 菜, 炒, 做菜
  own: 吃烤肉拿它包 | 汉堡里常夹一片

韭菜:
  is: veg green long smelly stirfry leafy market edible byweight field
  brings: 割, 饺子, 股民, 鸡蛋, 塞牙, 烧烤, 茬, 麦苗, 壮阳, 菜, 炒, 做菜, 盒子
  own: 割了一茬又一茬 | 容易粘在牙上

芹菜:
  is: veg green long crisp stirfry divisive market edible byweight field
  brings: 降压, 纤维, 塞牙, 香干, 杆, 饺子, 丝, 百合, 榨汁, 味道, 菜, 炒, 做菜
  own: 主要吃杆 | 据说能降血压

香菜:
  is: veg green leafy divisive smelly salad market edible byweight field
  brings: 芫荽, 忌口, 撒, 点缀, 蘸料, 牛肉面, 备注, 肥皂, 末, 菜, 炒, 做菜, 不要
  own: 点单常被问要不要 | 出锅前撒一把

黄瓜:
  is: veg green long crisp raw salad market edible byweight field
  brings: 拍, 敷脸, 减肥, 刺, 蘸酱, 蒜, 清爽, 面膜, 丝, 刷绿漆, 菜, 炒, 做菜
  own: 拍一拍就是一盘菜 | 能切片敷脸

西红柿:
  is: veg red round raw sour stirfry market edible byweight field
  brings: 番茄, 炒蛋, 酱, 牛腩, 白糖, 首富, 汤, 圣女果, 去皮, 汁, 菜, 炒, 做菜
  own: 鸡蛋的老搭档 | 撒上糖也好吃

茄子:
  is: veg purple stirfry homely steamed market edible byweight field
  brings: 拍照, 吸油, 鱼香, 地三鲜, 烧烤, 蒜蓉, 霜打, 肉末, 盒, 蔫, 菜, 炒, 做菜
  own: 拍照时会喊 | 特别吸油

南瓜:
  is: veg orange sweet steamed seeds market edible byweight field
  brings: 万圣节, 马车, 粥, 饼, 灯, 灰姑娘, 贝贝, 籽, 糯, 小米, 菜, 炒, 做菜
  own: 能雕成灯 | 童话里变过马车

冬瓜:
  is: veg green stewed mild seeds peel market edible byweight field
  brings: 排骨, 汤, 矮, 白霜, 消肿, 切片, 丸子, 茶, 虾皮, 大, 菜, 炒, 做菜
  own: 一般切一圈来卖 | 名字和季节对不上

苦瓜:
  is: veg bitter green long stirfry divisive market edible byweight field
  brings: 降火, 疙瘩, 炒蛋, 脸, 凉瓜, 清热, 酿, 焯水, 皱, 陈奕迅, 菜, 炒, 做菜
  own: 表面疙疙瘩瘩 | 据说很降火

洋葱:
  is: veg round smelly stirfry purple market edible byweight field
  brings: 流泪, 剥, 圈, 辣眼, 牛肉, 杨宗纬, 切, 心, 皮牙子, 菜, 炒, 做菜, 一层
  own: 切的时候会哭 | 一层一层的

玉米:
  is: yellow grains staple sweet boiled market edible byweight field
  brings: 棒子, 须, 爆米花, 啃, 糯, 粗粮, 排骨, 苞米, 掰, 烤, 菜, 炒, 做菜
  own: 头上长着须 | 要转着圈啃

西兰花:
  is: veg green healthy stirfry boiled mild market edible byweight field
  brings: 减脂, 健身, 小树, 焯水, 蒜蓉, 摆盘, 朵, 虾仁, 难洗, 轻食, 菜, 炒, 做菜
  own: 长得像棵小树 | 减脂餐的常客

莲藕:
  is: veg crisp hotpot stewed salad south market edible byweight
  brings: 孔, 丝, 淤泥, 排骨, 湖北, 哪吒, 粉, 糯米, 荷花, 节, 菜, 炒, 做菜
  own: 切开全是洞 | 断了还连着丝

竹笋:
  is: veg crisp spring umami stirfry market edible byweight
  brings: 雨后, 熊猫, 挖, 腊肉, 尖, 油焖, 酸, 山, 夺, 嫩, 菜, 炒, 做菜
  own: 雨后冒得快 | 要上山去挖

蘑菇:
  is: veg umami soft stewed hotpot stirfry market edible byweight
  brings: 菌, 伞, 毒, 采, 云南, 马里奥, 小姑娘, 云, 见手青, 菜, 炒, 做菜, 小鸡
  own: 长得像把伞 | 野生的别乱吃

木耳:
  is: veg black crisp salad hotpot stirfry market edible byweight
  brings: 泡发, 菌, 东北, 鱼香肉丝, 干货, 朵, 清肺, 山药, 隔夜, 朽木, 菜, 炒, 做菜
  own: 泡一泡变好多 | 泡太久不能吃

豆芽:
  is: veg bean crisp cheap long stirfry market edible byweight
  brings: 发, 水煮鱼, 垫底, 瘦, 音符, 根, 黄, 绿, 细, 泡, 菜, 炒, 做菜
  own: 自己在家就能发 | 常垫在水煮鱼底下

豆腐:
  is: bean white soft square protein hotpot market edible byweight
  brings: 麻婆, 嫩, 卤水, 小葱, 西施, 刀子嘴, 心急, 冻, 块, 渣, 菜, 炒, 做菜
  own: 一碰就碎 | 心急吃不了热的

海带:
  is: veg sea salad hotpot slippery stewed market edible byweight
  brings: 碘, 结, 丝, 排骨, 昆布, 藻, 苗, 汤, 大脖子, 褐, 菜, 炒, 做菜
  own: 常被打成结 | 能补碘

辣椒:
  is: seasoning spicy red field stirfry veg kitchen edible store
  brings: 湖南, 四川, 老干妈, 流泪, 上火, 油, 冒汗, 剁, 做菜, 放, 味道, 小米, 朝天
  own: 吃了冒汗流泪 | 湖南人离不开

花椒:
  is: seasoning grains tiny fragrant regional kitchen edible store
  brings: 麻, 四川, 火锅, 藤, 麻婆豆腐, 舌头, 油, 炝锅, 做菜, 放, 味道, 泡脚, 咬到
  own: 不小心咬到很崩溃 | 能让舌头跳舞

大蒜:
  is: seasoning smelly spicy white peel kitchen edible store
  brings: 瓣, 口气, 吸血鬼, 腊八, 泥, 蓉, 吃面, 装, 杀菌, 拍, 做菜, 放, 味道
  own: 吃完不敢对人说话 | 一瓣一瓣的

生姜:
  is: seasoning spicy yellow underground market byweight kitchen edible store
  brings: 驱寒, 红糖, 老, 去腥, 土豆, 感冒, 生发, 丝, 伪装, 汤, 做菜, 放, 味道
  own: 总冒充土豆和肉 | 能驱寒

大葱:
  is: seasoning long spicy smelly field kitchen edible store
  brings: 山东, 蘸酱, 煎饼, 炝锅, 花, 烤鸭, 章丘, 哪根, 段, 爆香, 做菜, 放, 味道
  own: 山东的比人还高 | 能卷饼蘸酱

酱油:
  is: seasoning liquid salty black bottled bean kitchen edible store
  brings: 生抽, 老抽, 打, 上色, 海天, 红烧, 蘸, 路过, 酿造, 鲜, 做菜, 放, 味道
  own: 能给菜上色 | 路过的都说来打它

醋:
  is: seasoning liquid sour bottled black kitchen edible store
  brings: 山西, 饺子, 嫉妒, 镇江, 陈, 蘸, 鱼刺, 坛子, 糖, 熏, 做菜, 放, 味道
  own: 山西人的最爱 | 恋爱里也会吃

盐:
  is: seasoning salty white powder packet cheap kitchen edible store
  brings: 咸, 碘, 海, 少许, 腌, 伤口, 齁, 钠, 高血压, 抢, 做菜, 放, 味道
  own: 几乎每道菜都放 | 别往伤口上撒

白糖:
  is: seasoning sweet white powder packet fattening kitchen edible store
  brings: 甜, 砂, 拌, 蚂蚁, 甘蔗, 烘焙, 勺, 绵, 化, 做菜, 放, 味道, 炒色
  own: 容易招蚂蚁 | 拌西红柿要撒

味精:
  is: seasoning white powder packet modern kitchen edible store
  brings: 鲜, 鸡精, 提鲜, 口渴, 结晶, 莲花, 谷氨酸, 出锅, 掉头发, 少许, 做菜, 放, 味道
  own: 总被误会不健康 | 放多了口渴

胡椒:
  is: seasoning spicy powder fragrant bottled kitchen edible store
  brings: 黑, 白, 牛排, 喷嚏, 胡辣汤, 研磨, 撒, 暖胃, 去腥, 香料, 做菜, 放, 味道
  own: 分黑的和白的 | 闻了想打喷嚏

番茄酱:
  is: seasoning red sour foreign kitchen edible store
  brings: 薯条, 挤, 蘸, 肯德基, 意面, 血, 亨氏, 汉堡, 蛋包饭, 做菜, 放, 味道, 小包
  own: 薯条的搭档 | 快餐店免费给

芝麻酱:
  is: seasoning sticky fragrant brown north fattening kitchen edible store
  brings: 涮肉, 热干面, 蘸料, 凉皮, 北京, 澥, 二八, 拌, 火锅, 糊嘴, 做菜, 放, 味道
  own: 涮羊肉的灵魂 | 用之前得调稀

芥末:
  is: seasoning spicy green smelly divisive japan edible store
  brings: 呛, 鼻子, 流泪, 刺身, 寿司, 冲, 整蛊, 挤, 天灵盖, 三文鱼, 做菜, 放, 味道
  own: 直冲天灵盖 | 吃刺身要配

蜂蜜:
  is: sweet sticky yellow bottled edible store
  brings: 熊, 泡水, 花, 采, 润肠, 柚子, 结晶, 巢, 槐花, 勺, 做菜, 放, 味道
  own: 狗熊的最爱 | 放很久也不坏

饺子:
  is: staple filling flour boiled newyear dip north edible
  brings: 包, 醋, 冬至, 韭菜, 擀皮, 硬币, 元宝, 速冻, 猪肉, 年夜饭, 吃, 饱, 香
  own: 有人往里藏硬币 | 全家一起动手做

馄饨:
  is: staple filling flour boiled soup bowl breakfast edible
  brings: 抄手, 云吞, 紫菜, 虾皮, 皮薄, 千里香, 包, 沙县, 鲜肉, 红油, 吃, 饱, 香
  own: 各地叫法不一样 | 常配紫菜虾皮

包子:
  is: staple filling flour steamed breakfast white edible
  brings: 褶, 狗不理, 肉, 笼, 豆沙, 打狗, 豆浆, 早点, 土, 发面, 吃, 饱, 香
  own: 顶上有褶 | 拿去打狗回不来

馒头:
  is: staple flour steamed white soft north mild cheap edible
  brings: 发面, 咸菜, 没馅, 山东, 争口气, 碱, 啃, 噎, 老干妈, 酵母, 吃, 饱, 香
  own: 里面什么都没有 | 就咸菜也能吃

烧卖:
  is: staple filling steamed breakfast small chinese edible
  brings: 糯米, 开口, 内蒙, 羊肉, 早茶, 笼, 石榴, 香菇, 皮薄, 干蒸, 吃, 饱, 香
  own: 顶上不封口 | 南边的里面是糯米

小笼包:
  is: staple filling steamed flour breakfast dip pork edible
  brings: 汤汁, 上海, 烫嘴, 一屉, 醋, 南翔, 杭州, 蟹粉, 吸, 皮薄, 吃, 饱, 香
  own: 先咬个口再吸 | 按屉卖

生煎:
  is: staple filling fried flour pork regional breakfast edible
  brings: 上海, 底脆, 芝麻, 葱花, 汤汁, 平底锅, 爆汁, 小杨, 烫, 醋, 吃, 饱, 香
  own: 底下焦上面软 | 咬一口汤汁会溅出来

米饭:
  is: staple rice white grains bowl everyday mild edible
  brings: 电饭煲, 配菜, 南方, 淘, 粒粒, 五常, 盛, 干饭, 锅巴, 焖, 吃, 饱, 香
  own: 得配着菜吃 | 粒粒皆辛苦

面条:
  is: staple flour long boiled bowl homely edible
  brings: 长寿, 挂, 拉, 吸溜, 卤, 手擀, 生日, 汤, 宽, 坨, 吃, 饱, 香
  own: 放久了会坨 | 过生日要来一碗

粥:
  is: boiled bowl breakfast mild hot homely edible
  brings: 稀饭, 皮蛋瘦肉, 养胃, 小米, 熬, 八宝, 咸菜, 腊八, 生病, 稠, 吃, 饱, 香
  own: 生病了就想来点 | 要慢慢熬

蛋炒饭:
  is: staple rice egg stirfry homely yellow edible
  brings: 隔夜, 扬州, 葱花, 火腿, 粒粒分明, 颠勺, 剩, 庾澄庆, 锅气, 简单, 吃, 饱, 香
  own: 用隔夜的更好 | 很多人第一个学会的

方便面:
  is: staple brewed flour packet flavours supper cheap edible
  brings: 泡面, 康师傅, 火车, 调料包, 红烧牛肉, 火腿肠, 桶, 叉子, 三分钟, 统一, 吃, 饱, 香
  own: 火车上格外香 | 图片仅供参考

螺蛳粉:
  is: staple smelly spicy soup rice divisive regional edible
  brings: 柳州, 酸笋, 腐竹, 广西, 臭, 嗦, 炸蛋, 花生, 袋装, 室友, 吃, 饱, 香
  own: 煮一次全楼都知道 | 酸笋是灵魂

酸辣粉:
  is: staple sour spicy soup bowl streetfood edible
  brings: 重庆, 红薯, 花生, 醋, 嗦, 红油, 桶, 黄豆, 开胃, 香菜, 吃, 饱, 香
  own: 原料是红薯 | 重庆街头常见

米线:
  is: staple rice soup long bowl slippery boiled edible
  brings: 云南, 过桥, 砂锅, 鸡汤, 嗦, 配菜, 鹌鹑蛋, 小锅, 烫, 蒙自, 吃, 饱, 香
  own: 和一座桥有关 | 常用砂锅端上来

热干面:
  is: staple flour breakfast regional bowl streetfood edible
  brings: 武汉, 芝麻酱, 过早, 拌, 萝卜丁, 碱, 蛋酒, 湖北, 噎, 纸碗, 吃, 饱, 香
  own: 到手要赶紧拌 | 武汉人的一天从它开始

炸酱面:
  is: staple flour north salty bowl homely edible
  brings: 北京, 黄瓜丝, 菜码, 拌, 肉丁, 蒜, 地道, 韩国, 黄酱, 胡同, 吃, 饱, 香
  own: 菜码很讲究 | 老北京的味道

兰州拉面:
  is: staple flour soup bowl long regional hot edible
  brings: 牛肉, 毛细, 二细, 清真, 萝卜, 辣子, 西北, 薄, 香菜, 甩, 吃, 饱, 香
  own: 可以选粗细 | 肉切得特别薄

凉皮:
  is: staple streetfood spicy regional slippery edible
  brings: 陕西, 面筋, 黄瓜, 辣油, 拌, 麻酱, 肉夹馍, 西安, 醋, 宽, 吃, 饱, 香
  own: 里面有面筋和黄瓜丝 | 陕西的有名

意大利面:
  is: staple flour foreign long boiled dish edible
  brings: 叉子, 番茄, 肉酱, 西餐, 黑椒, 通心粉, 萨莉亚, 卷, 奶油, 盘, 吃, 饱, 香
  own: 用叉子卷着吃 | 西餐厅的常客

汉堡:
  is: staple fingerfood foreign fattening takeout round edible
  brings: 麦当劳, 肯德基, 面包, 生菜, 薯条, 可乐, 夹, 套餐, 芝士, 快餐, 吃, 饱, 香
  own: 一层叠一层 | 常点套餐

肉夹馍:
  is: staple fingerfood streetfood regional flour meat chinese edible
  brings: 陕西, 西安, 腊汁, 青椒, 饼, 凉皮, 潼关, 剁, 肥瘦, 卤, 吃, 饱, 香
  own: 名字好像说反了 | 配凉皮正好

三明治:
  is: staple fingerfood foreign store flavours edible
  brings: 吐司, 三角, 火腿, 生菜, 便利店, 夹, 野餐, 赛百味, 鸡蛋, 轻食, 吃, 饱, 香
  own: 常切成尖角 | 野餐爱带

披萨:
  is: staple baked round flat foreign fattening takeout edible
  brings: 芝士, 拉丝, 必胜客, 意大利, 寸, 榴莲, 饼, 切块, 卷边, 馅在外, 吃, 饱, 香
  own: 按寸卖 | 拿起来会拉丝

寿司:
  is: staple rice japan dip small fingerfood edible
  brings: 紫菜, 三文鱼, 芥末, 回转, 卷, 日料, 醋, 酱油, 海苔, 握, 吃, 饱, 香
  own: 会在传送带上转 | 常裹着海苔

煎饼果子:
  is: staple streetfood breakfast egg fingerfood north hot edible
  brings: 天津, 薄脆, 摊, 加蛋, 甜面酱, 绿豆, 葱花, 切克闹, 一套, 油条, 吃, 饱, 香
  own: 按套卖 | 现摊现卷

手抓饼:
  is: staple streetfood flour fingerfood breakfast oily flat edible
  brings: 加蛋, 加肠, 生菜, 台湾, 千层, 里脊, 番茄酱, 校门口, 煎, 速冻, 吃, 饱, 香
  own: 加料能加到很贵 | 一层一层起酥

油条:
  is: staple fried flour long breakfast yellow oily edible
  brings: 豆浆, 早点, 老, 秦桧, 蓬松, 两根, 空心, 泡, 酥脆, 摊, 吃, 饱, 香
  own: 两根粘在一起 | 也形容职场老滑头

面包:
  is: staple baked soft breakfast foreign store edible
  brings: 吐司, 全麦, 牛奶, 果酱, 切片, 法棍, 酵母, 黄油, 爱情, 店, 吃, 饱, 香
  own: 常和爱情二选一 | 路过店门口特别香

粽子:
  is: staple festive rice sticky boiled traditional chinese edible
  brings: 端午, 屈原, 叶, 甜咸, 蛋黄, 绳, 嘉兴, 三角, 龙舟, 蜜枣, 吃, 饱, 香
  own: 要先解绳 | 南北为甜咸吵架

汤圆:
  is: staple festive sticky filling round boiled sweet white edible
  brings: 元宵, 黑芝麻, 团圆, 糯米, 花生, 宁波, 流心, 浮, 勺, 酒酿, 吃, 饱, 香
  own: 熟了会浮起来 | 咬开会流心

年糕:
  is: staple sticky rice white newyear chewy soft edible
  brings: 韩式, 炒, 高, 打, 糯米, 宁波, 排骨, 部队锅, 片, 红糖, 吃, 饱, 香
  own: 寓意步步高 | 是捶打出来的

火锅:
  is: dish party spicy hot dip boiled winter edible
  brings: 涮, 毛肚, 海底捞, 鸳鸯, 重庆, 肥牛, 底料, 九宫格, 油碟, 一身味, 好吃, 香, 馋
  own: 吃完一身味 | 边煮边吃

麻辣烫:
  is: spicy soup boiled bowl takeout streetfood byweight edible
  brings: 杨国福, 张亮, 夹子, 自选, 称重, 丸子, 麻酱, 盆, 宽粉, 六块, 好吃, 香, 馋
  own: 自己拿夹子挑 | 一不小心就拿多

烧烤:
  is: skewer baked supper party streetfood oily edible
  brings: 撸串, 啤酒, 孜然, 炭, 淄博, 烟, 大排档, 羊肉, 夏天, 腰子, 好吃, 香, 馋
  own: 配啤酒最好 | 烟熏火燎的

关东煮:
  is: skewer soup hot japan boiled winter edible
  brings: 便利店, 萝卜, 丸子, 格子, 魔芋, 纸杯, 罗森, 福袋, 海带, 全家, 好吃, 香, 馋
  own: 便利店柜台边有 | 泡在格子里

烤鸭:
  is: dish meat baked oily regional dip edible
  brings: 北京, 全聚德, 片, 卷饼, 葱丝, 甜面酱, 皮, 架, 挂炉, 黄瓜, 好吃, 香, 馋
  own: 师傅现场片 | 用薄饼卷着吃

炸鸡:
  is: dish meat fried crisp fattening takeout fingerfood edible
  brings: 肯德基, 啤酒, 韩式, 全家桶, 翅, 腿, 裹粉, 星期四, 可乐, 酥, 好吃, 香, 馋
  own: 韩剧里配啤酒 | 可以按桶买

红烧肉:
  is: dish meat pork stewed oily withrice homely edible
  brings: 五花, 肥而不腻, 糖色, 东坡, 入口即化, 酱油, 块, 冰糖, 毛氏, 肥瘦, 好吃, 香, 馋
  own: 肥瘦相间最好 | 要先炒糖色

糖醋排骨:
  is: dish meat pork sweet sour bones homely edible
  brings: 酸甜, 芝麻, 小排, 收汁, 上海, 啃, 冰糖, 酱色, 小孩, 硬菜, 好吃, 香, 馋
  own: 出锅撒点白芝麻 | 最后要收汁

回锅肉:
  is: dish meat pork spicy stirfry withrice oily edible
  brings: 川菜, 蒜苗, 豆瓣酱, 五花, 灯盏, 青椒, 两次, 片, 四川, 盖饭, 好吃, 香, 馋
  own: 先煮再炒 | 蒜苗是标配

宫保鸡丁:
  is: dish meat stirfry withrice spicy chinese edible
  brings: 花生, 川菜, 葱段, 老外, 盖饭, 荔枝味, 黄瓜, 干辣椒, 官名, 胸肉, 好吃, 香, 馋
  own: 里面有花生米 | 老外也爱点

鱼香肉丝:
  is: dish meat pork stirfry withrice edible
  brings: 木耳, 胡萝卜, 川菜, 盖饭, 泡椒, 笋, 食堂, 老婆饼, 勾芡, 好吃, 香, 馋, 没有鱼
  own: 名字有点骗人 | 有木耳和笋

麻婆豆腐:
  is: dish bean spicy withrice hot edible
  brings: 川菜, 花椒, 肉末, 成都, 拌饭, 豆瓣, 嫩, 勺, 勾芡, 陈, 好吃, 香, 馋
  own: 得用勺舀 | 名字来自一位老板娘

酸菜鱼:
  is: dish sour spicy soup withrice meat hot edible
  brings: 太二, 片, 川菜, 老坛, 黑鱼, 刺, 盆, 泡椒, 泼油, 嫩, 好吃, 香, 馋
  own: 配料比主角还抢手 | 片得薄薄的

锅包肉:
  is: dish meat pork fried sweet sour north edible
  brings: 东北, 哈尔滨, 里脊, 酥脆, 呛, 挂糊, 金黄, 番茄酱, 大片, 硬菜, 好吃, 香, 馋
  own: 东北馆子必点 | 第一口有点呛

牛排:
  is: dish meat foreign pricey protein edible
  brings: 几分熟, 刀叉, 西餐, 黑椒, 红酒, 菲力, 煎, 西冷, 铁板, 血水, 好吃, 香, 馋
  own: 会问你要几分熟 | 得用刀叉

小龙虾:
  is: dish shell red spicy supper summer edible
  brings: 十三香, 啤酒, 手套, 剥, 盱眙, 潜江, 蒜蓉, 钳子, 盆, 麻辣, 好吃, 香, 馋
  own: 要戴手套吃 | 壳比肉多

大闸蟹:
  is: dish shell steamed autumn pricey umami aquatic edible
  brings: 阳澄湖, 黄, 公母, 绑, 姜醋, 横着走, 中秋, 膏, 钳子, 券, 好吃, 香, 馋
  own: 绑着卖，分公母 | 秋天送礼送券

生蚝:
  is: dish shell sea umami supper protein edible
  brings: 蒜蓉, 烤, 牡蛎, 湛江, 撬, 粉丝, 一打, 柠檬, 于勒, 好吃, 香, 馋, 加油站
  own: 常铺满蒜蓉 | 按打卖

羊肉串:
  is: meat skewer baked streetfood supper oily fragrant edible
  brings: 孜然, 新疆, 炭, 撸, 红柳, 膻, 啤酒, 肥瘦, 辣椒面, 签, 肉, 好吃, 香
  own: 孜然是灵魂 | 新疆的最正宗

香肠:
  is: meat pork long salty steamed oily store edible
  brings: 灌, 腊, 广式, 川味, 肠衣, 切片, 嘴, 煲仔饭, 晒, 烤, 肉, 好吃, 香
  own: 是灌出来的 | 能形容厚嘴唇

腊肉:
  is: meat pork salty newyear stirfry withrice south edible
  brings: 熏, 湖南, 挂, 腌, 蒜苗, 风干, 四川, 柴火, 年货, 笋, 肉, 好吃, 香
  own: 挂在房梁上 | 能放大半年

火腿肠:
  is: meat long packet cheap snack store edible
  brings: 泡面, 双汇, 王中王, 淀粉, 咬开, 红皮, 烤, 炒饭, 喂狗, 铁环, 肉, 好吃, 香
  own: 泡面的搭档 | 包装得用牙咬

鸡爪:
  is: meat bones snack fingerfood chewy supper edible
  brings: 泡椒, 凤, 啃, 无骨, 柠檬, 虎皮, 卤, 指甲, 胶原, 追剧, 肉, 好吃, 香
  own: 有人专买去骨的 | 泡椒味很经典

鸭脖:
  is: meat bones snack fingerfood spicy long supper edible
  brings: 周黑鸭, 绝味, 武汉, 卤, 啃, 一节, 手套, 甜辣, 啤酒, 追剧, 肉, 好吃, 香
  own: 肉不多，图个啃 | 武汉的出名

猪蹄:
  is: meat pork bones stewed oily chewy dish edible
  brings: 胶原蛋白, 啃, 黄豆, 卤, 烤, 下奶, 大, 渣男, 美容, 软糯, 肉, 好吃, 香
  own: 据说能美容 | 也用来骂男人

毛肚:
  is: meat hotpot crisp dip dish edible
  brings: 七上八下, 牛胃, 涮, 重庆, 十五秒, 油碟, 千层, 黑, 小刺, 必点, 肉, 好吃, 香
  own: 讲究七上八下 | 烫久了就老

鸡蛋:
  is: edible protein shell breakfast boiled stirfry fragile market
  brings: 黄, 清, 母鸡, 煎, 西红柿, 羹, 篮子, 骨头, 石头, 打, 吃, 好吃, 味道
  own: 别放在一个篮子里 | 先有谁吵不清

皮蛋:
  is: edible egg shell black divisive salad chinese
  brings: 松花, 瘦肉粥, 豆腐, 老外, 溏心, 鸭, 碱, 擂椒, 凉菜, 腌, 吃, 好吃, 味道
  own: 老外觉得很可怕 | 常跟瘦肉一起熬粥

茶叶蛋:
  is: edible egg shell brown boiled breakfast salty cheap
  brings: 卤, 裂纹, 入味, 便利店, 吃不起, 五香, 早点, 锅, 剥, 炫富, 吃, 好吃, 味道
  own: 裂得越多越入味 | 曾被调侃吃不起

臭豆腐:
  is: edible smelly streetfood fried bean divisive square
  brings: 长沙, 闻, 绍兴, 汤汁, 夜市, 发酵, 香菜, 王致和, 签, 外酥, 吃, 好吃, 味道
  own: 闻着和吃着两回事 | 长沙的有名

烤冷面:
  is: edible streetfood north egg supper hot
  brings: 东北, 铁板, 洋葱, 加肠, 香菜, 纸碗, 签子, 刷酱, 夜市, 切段, 吃, 好吃, 味道
  own: 在铁板上做 | 东北夜市来的

豆腐脑:
  is: edible bean soft breakfast bowl white slippery hot
  brings: 甜咸, 卤, 豆花, 油条, 嫩, 勺, 南北, 香菜, 早点, 糖, 吃, 好吃, 味道
  own: 甜党咸党吵不停 | 要浇一勺卤

榨菜:
  is: edible salty crisp packet cheap withrice veg store
  brings: 涪陵, 乌江, 粥, 咸菜, 泡面, 电子, 肉丝, 腌, 馒头, 丝, 吃, 好吃, 味道
  own: 配白粥正好 | 下饭的剧也这么叫

泡菜:
  is: edible sour spicy crisp withrice veg regional salty
  brings: 韩国, 坛子, 四川, 腌, 白菜, 发酵, 五花肉, 萝卜, 汤, 思密达, 吃, 好吃, 味道
  own: 在坛子里待过 | 韩国人顿顿有

沙拉:
  is: edible raw healthy cold foreign mild
  brings: 减肥, 轻食, 草, 酱, 生菜, 鸡胸, 拌, 凯撒, 水果, 油醋, 吃, 好吃, 味道
  own: 被叫作吃草 | 热量全在酱里

瓜子:
  is: snack shell grains addictive newyear tiny dry edible store
  brings: 嗑, 向日葵, 洽洽, 脸, 聊天, 五香, 门牙, 焦糖, 皮, 看戏, 包装, 嘴馋, 好吃
  own: 聊天看戏必备 | 也是一种脸型

花生:
  is: snack shell grains underground fragrant cheap edible store
  brings: 下酒, 油, 米, 麻屋子, 红衣, 酱, 过敏, 毛豆, 酒鬼, 水煮, 包装, 嘴馋, 好吃
  own: 下酒的老搭档 | 麻屋子红帐子

核桃:
  is: snack shell hard healthy ontree brown round edible store
  brings: 补脑, 盘, 夹, 门, 文玩, 纸皮, 仁, 六个, 砸, 坚果, 包装, 嘴馋, 好吃
  own: 据说补脑 | 大爷爱在手里盘

开心果:
  is: snack shell grains dry edible store
  brings: 坚果, 裂口, 年货, 笑, 剥, 盐焗, 仁, 逗, 白壳, 松鼠, 包装, 嘴馋, 好吃
  own: 壳总咧着嘴 | 也形容会逗乐的人

栗子:
  is: snack shell sweet autumn brown ontree byweight edible
  brings: 糖炒, 板, 刺, 烧鸡, 糯, 迁西, 火中, 纸袋, 热, 包装, 嘴馋, 好吃, 举个
  own: 街边用大锅炒 | 打比方时会举一个

薯片:
  is: snack crisp flat packet flavours fattening addictive edible store
  brings: 乐事, 土豆, 空气, 黄瓜味, 膨化, 追剧, 原味, 桶, 咔嚓, 番茄, 包装, 嘴馋, 好吃
  own: 半袋都是空气 | 吃完想嘬手指

薯条:
  is: snack fried long yellow dip fattening kids fingerfood edible
  brings: 番茄酱, 麦当劳, 土豆, 汉堡, 码头, 海鸥, 盐, 软, 套餐, 快餐, 包装, 嘴馋, 好吃
  own: 放凉就软了 | 海鸥也惦记

辣条:
  is: snack spicy oily packet childhood cheap chewy edible store
  brings: 卫龙, 五毛, 小卖部, 面筋, 垃圾食品, 压惊, 红油, 平江, 偷吃, 撕, 包装, 嘴馋, 好吃
  own: 当年五毛一包 | 家长不让吃

饼干:
  is: snack crisp baked dry packet flavours edible store
  brings: 奥利奥, 曲奇, 苏打, 夹心, 牛奶, 渣, 压缩, 铁盒, 泡, 垫肚子, 包装, 嘴馋, 好吃
  own: 吃的时候掉渣 | 受潮就不好吃

爆米花:
  is: snack crisp sweet fragrant lightweight grains fingerfood edible store
  brings: 电影院, 玉米, 桶, 焦糖, 可乐, 砰, 奶油, 膨胀, 微波炉, 大炮, 包装, 嘴馋, 好吃
  own: 看电影的标配 | 出锅时砰一声

巧克力:
  is: snack sweet brown gift couple fattening foreign edible store
  brings: 德芙, 情人节, 可可, 黑, 丝滑, 化, 苦, 费列罗, 狗, 块, 包装, 嘴馋, 好吃
  own: 放兜里会化 | 狗不能吃

棒棒糖:
  is: snack sweet skewer kids hard flavours colourful edible store
  brings: 舔, 真知棒, 阿尔卑斯, 含, 蛀牙, 哄, 叼, 不二家, 圆, 波板, 包装, 嘴馋, 好吃
  own: 能叼着装酷 | 可以舔很久

棉花糖:
  is: snack sweet soft white kids lightweight sticky edible store
  brings: 云, 蓬松, 转, 丝, 化, 游乐园, 烤, 竹签, 糊脸, 一大团, 包装, 嘴馋, 好吃
  own: 像一朵云 | 入口就没了

口香糖:
  is: chewy sticky flavours carry small edible store
  brings: 嚼, 绿箭, 益达, 薄荷, 吹泡泡, 口气, 吐, 鞋底, 炫迈, 收银台, 包装, 嘴馋, 好吃
  own: 不能咽下去 | 踩到很烦

果冻:
  is: snack sweet slippery clear kids flavours elastic edible store
  brings: 喜之郎, 吸, q弹, 撕, 噎, 椰果, 杯, 晃, 蒟蒻, 包装, 嘴馋, 好吃, 太空人
  own: 撕盖容易溅出水 | 晃起来一抖一抖

糖葫芦:
  is: snack skewer sweet sour red winter childhood streetfood edible
  brings: 山楂, 冰糖, 北京, 草莓, 糯米纸, 庙会, 粘牙, 吆喝, 脆, 串, 包装, 嘴馋, 好吃
  own: 外面裹一层亮壳 | 插在草把子上卖

麻花:
  is: snack fried crisp flour long oily edible store
  brings: 天津, 十八街, 拧, 辫子, 开心, 硬, 芝麻, 缠, 酥, 股, 包装, 嘴馋, 好吃
  own: 拧成一股 | 也是一种辫子

牛肉干:
  is: snack meat chewy dry pricey packet protein edible store
  brings: 内蒙, 风干, 腮帮子, 五香, 塞牙, 撕, 特产, 草原, 粒, 硬, 包装, 嘴馋, 好吃
  own: 嚼得腮帮子疼 | 去内蒙会带

蛋糕:
  is: dessert milk soft baked egg flavours sweet edible fattening
  brings: 生日, 蜡烛, 奶油, 许愿, 切, 寸, 慕斯, 抹脸, 芝士, 好利来, 甜, 好吃, 腻
  own: 吃之前先许愿 | 按寸订

冰淇淋:
  is: dessert cold milk summer flavours kids sweet edible fattening
  brings: 甜筒, 化, 球, 半价, 哈根达斯, 舔, 香草, 圣代, 勺, dq, 甜, 好吃, 腻
  own: 第二个半价 | 可以挖成球

雪糕:
  is: dessert cold milk summer skewer flavours store sweet edible fattening
  brings: 刺客, 冰柜, 棍, 化, 巧乐兹, 批发, 舔, 钟薛高, 脆皮, 冰棍, 甜, 好吃, 腻
  own: 有的贵得像刺客 | 夏天成箱批发

蛋挞:
  is: dessert baked egg milk yellow round sweet edible fattening
  brings: 葡式, 肯德基, 酥皮, 锡纸, 澳门, 焦, 嫩, 掉渣, 烤箱, 一盒, 甜, 好吃, 腻
  own: 底下垫着锡纸 | 外酥里嫩

月饼:
  is: festive filling round gift baked traditional sweet edible fattening
  brings: 中秋, 五仁, 蛋黄, 莲蓉, 礼盒, 团圆, 冰皮, 豆沙, 花纹, 广式, 甜, 好吃, 腻
  own: 盒子比内容贵 | 五仁的最有争议

甜甜圈:
  is: dessert ring fried foreign soft sweet edible fattening
  brings: 洞, 糖霜, 美国, 警察, 巧克力, 游泳圈, 糖针, 面包, 辛普森, 环, 甜, 好吃, 腻
  own: 中间有个洞 | 美剧里警察爱吃

布丁:
  is: dessert soft milk egg yellow small sweet edible fattening
  brings: 焦糖, 勺, q弹, 奶茶, 小料, 芒果, 杯, 晃, 冷藏, 嫩, 甜, 好吃, 腻
  own: 上面常有层焦糖 | 能加进奶茶

泡芙:
  is: dessert milk filling baked round foreign small sweet edible fattening
  brings: 奶油, 爆浆, 空心, 酥皮, 挤, 小姐, 法式, 一口, 面包店, 流, 甜, 好吃, 腻
  own: 咬一口会爆浆 | 里面是挤进去的

牛奶:
  is: drink white protein breakfast healthy store milk liquid
  brings: 补钙, 长高, 伊利, 蒙牛, 睡前, 盒, 纯, 乳糖, 面包, 箱, 喝, 杯, 一口
  own: 据说喝了长个 | 有人喝了闹肚子

豆浆:
  is: drink bean white breakfast protein hot chinese liquid
  brings: 油条, 磨, 黄豆, 永和, 渣, 九阳, 加糖, 林俊杰, 煮, 早点, 喝, 杯, 一口
  own: 油条的搭档 | 现磨的有渣

酸奶:
  is: drink milk sour white store flavours healthy
  brings: 舔盖, 益生菌, 消化, 发酵, 安慕希, 稠, 冷藏, 水果捞, 吸管, 勺, 喝, 杯, 一口
  own: 盖子要舔一下 | 据说助消化

奶茶:
  is: drink sweet fattening takeout youth iced flavours liquid energize
  brings: 珍珠, 三分糖, 吸管, 蜜雪冰城, 喜茶, 秋天, 小料, 去冰, 续命, 芋泥, 喝, 杯, 一口
  own: 要选几分糖 | 秋天的第一杯

咖啡:
  is: drink bitter energize brown office foreign fragrant liquid iced takeout
  brings: 拿铁, 美式, 星巴克, 瑞幸, 豆, 拉花, 速溶, 续命, 失眠, 磨, 喝, 杯, 一口
  own: 打工人靠它续命 | 上面能拉花

可乐:
  is: drink foam sweet black iced bottled fattening liquid
  brings: 百事, 快乐水, 打嗝, 鸡翅, 碳酸, 汽水, 无糖, 肥宅, 曼妥思, 喝, 杯, 一口, 可口
  own: 红蓝两家打了多年 | 能拿来烧鸡翅

雪碧:
  is: drink foam sweet clear iced bottled liquid
  brings: 透心凉, 柠檬, 绿瓶, 汽水, 碳酸, 打嗝, 七喜, 兑, 心飞扬, 气, 喝, 杯, 一口
  own: 瓶子是绿的 | 有人拿它兑红酒

果汁:
  is: drink sweet iced flavours bottled thirst liquid
  brings: 鲜榨, 橙, 汇源, 维生素, 浓缩, 吸管, 水果, 渣, 百分百, 美汁源, 喝, 杯, 一口
  own: 鲜榨的贵一些 | 不喝酒的拿它碰杯

矿泉水:
  is: drink clear thirst bottled mild cheap store liquid
  brings: 农夫山泉, 怡宝, 搬运工, 拧, 百岁山, 瓶盖, 依云, 箱, 天然, 喝, 杯, 一口, 两块
  own: 一般两块一瓶 | 景区里身价翻倍

绿茶:
  is: drink brewed green bitter energize chinese fragrant liquid
  brings: 龙井, 碧螺春, 清明, 叶, 心机, 杭州, 清香, 毛尖, 康师傅, 婊, 喝, 杯, 一口
  own: 也用来说人有心机 | 清明前的最贵

红茶:
  is: drink brewed energize fragrant hot liquid
  brings: 英国, 暖胃, 祁门, 发酵, 冰, 立顿, 金骏眉, 柠檬, 正山小种, 喝, 杯, 一口, 下午
  own: 英国人下午爱喝 | 据说暖胃

凉茶:
  is: drink bitter south brown chinese bottled liquid
  brings: 王老吉, 加多宝, 上火, 广东, 中药, 红罐, 清热, 火锅, 草药, 祛湿, 喝, 杯, 一口
  own: 怕上火就喝 | 广东人的万能药

酸梅汤:
  is: drink sour sweet iced summer brown chinese liquid
  brings: 乌梅, 解腻, 火锅, 桂花, 山楂, 北京, 熬, 解暑, 开胃, 扎, 喝, 杯, 一口
  own: 吃火锅拿它解腻 | 用乌黑的果子熬的

啤酒:
  is: drink alcohol foam yellow iced bottled supper liquid
  brings: 青岛, 烧烤, 肚, 雪花, 扎, 麦芽, 吹瓶, 炸鸡, 德国, 精酿, 喝, 杯, 一口
  own: 喝多了长肚子 | 撸串的搭档

白酒:
  is: drink alcohol clear chinese bottled gift smelly liquid
  brings: 茅台, 二锅头, 辣, 应酬, 五粮液, 高粱, 酱香, 敬, 两, 烈, 喝, 杯, 一口
  own: 论两喝 | 一口下去烧喉咙

红酒:
  is: drink alcohol foreign bottled elegant gift liquid
  brings: 葡萄, 高脚杯, 拉菲, 醒, 法国, 牛排, 年份, 木塞, 摇, 涩, 喝, 杯, 一口
  own: 喝前要醒一醒 | 讲究年份

香槟:
  is: drink alcohol foam foreign bottled party pricey liquid
  brings: 庆祝, 喷, 塔, 法国, 半场, 开, 冠军, 气泡, 金色, 木塞, 喝, 杯, 一口
  own: 夺冠了拿来喷 | 别在半场就开

鸡尾酒:
  is: drink alcohol colourful foreign iced youth liquid
  brings: 调, 酒吧, 莫吉托, 摇, 分层, 长岛冰茶, 微醺, 柠檬片, 锐澳, 血腥玛丽, 喝, 杯, 一口
  own: 是摇出来的 | 名字都很花哨

李子:
  is: fruit pit sour ontree round summer raw sweet byweight edible
  brings: 桃, 脆, 青, 涩, 黑布林, 树下, 蜂糖, 姓, 甜, 新鲜, 维生素, 瓜田, 三华
  own: 靠近皮的地方最酸 | 和一个大姓同字

枇杷:
  is: fruit pit yellow ontree peel south raw sweet byweight edible
  brings: 止咳, 膏, 川贝, 润肺, 琵琶, 核大, 五月, 叶, 绒毛, 糖浆, 甜, 新鲜, 维生素
  own: 熬成膏能止咳 | 和一种乐器同音

木瓜:
  is: fruit tropical seeds orange peel raw sweet byweight edible
  brings: 牛奶, 炖, 黑籽, 青, 海南, 沙拉, 软糯, 勺, 甜, 新鲜, 维生素, 雪蛤, 诗经
  own: 常和牛奶一起炖 | 肚里一窝黑籽

桑葚:
  is: fruit purple ontree tiny childhood raw sweet byweight edible
  brings: 染手, 蚕, 泡酒, 黑, 舌头, 摘, 干, 补肾, 初夏, 颗粒, 甜, 新鲜, 维生素
  own: 吃完嘴和手都变色 | 叶子是蚕的口粮

青椒:
  is: veg green stirfry crisp seeds homely market edible byweight field
  brings: 肉丝, 虎皮, 小新, 挑食, 炒蛋, 酿, 配菜, 灯笼, 地三鲜, 不辣, 菜, 炒, 做菜
  own: 蜡笔小新最讨厌 | 能做成虎皮的

豆角:
  is: veg green long stirfry stewed homely market edible byweight field
  brings: 干煸, 焖面, 中毒, 筋, 掰, 酸, 茄子, 架, 山东, 菜, 炒, 做菜, 四季
  own: 没做熟会中毒 | 要先撕掉两边的筋

丝瓜:
  is: veg green long peel summer market edible byweight field
  brings: 络, 刷碗, 蛋汤, 藤, 瓤, 清甜, 发黑, 架, 降火, 蒜蓉, 菜, 炒, 做菜
  own: 老了能刷碗 | 常和鸡蛋做汤

金针菇:
  is: veg hotpot long white slippery market edible byweight
  brings: 明天见, 塞牙, 肥牛, 锡纸, 蒜蓉, 菌, 一把, 根, 细, 烤, 菜, 炒, 做菜
  own: 外号明天见 | 常被肥牛卷着

烧饼:
  is: edible flour baked breakfast fingerfood streetfood cheap
  brings: 芝麻, 武大郎, 炉, 酥, 掉渣, 夹肉, 黄桥, 缸, 椒盐, 油条, 吃, 香, 好吃
  own: 表面沾满芝麻 | 贴在炉壁上做

春卷:
  is: edible fried filling crisp flour traditional
  brings: 荠菜, 豆沙, 皮, 炸, 立春, 越南, 老外, 包, 醋, 金条, 吃, 香, 好吃
  own: 名字里有个季节 | 薄皮包好再下锅

肠粉:
  is: edible rice steamed breakfast south slippery white soft
  brings: 广东, 酱油, 加蛋, 抽屉, 早茶, 虾仁, 米浆, 刮, 潮汕, 薄, 吃, 香, 好吃
  own: 从抽屉里做出来 | 广东人的早上

八宝粥:
  is: edible sweet boiled store staple bowl
  brings: 腊八, 罐, 折叠勺, 红枣, 桂圆, 娃哈哈, 银鹭, 莲子, 熬, 探病, 吃, 香, 好吃
  own: 盖子里藏着折叠勺 | 里面料特别杂

黄焖鸡:
  is: edible meat dish takeout withrice stewed bones hot
  brings: 米饭, 砂锅, 香菇, 青椒, 汤汁, 连锁, 济南, 土豆, 快餐, 微辣, 吃, 香, 好吃
  own: 和沙县拉面并称三巨头 | 用小砂锅端上来

水煮鱼:
  is: edible meat dish spicy oily withrice hot
  brings: 川菜, 豆芽, 花椒, 泼油, 盆, 片, 辣椒, 麻, 刺, 捞, 吃, 香, 好吃
  own: 名字清淡其实全是油 | 底下垫着豆芽

麻辣香锅:
  is: edible dish spicy stirfry withrice takeout oily byweight
  brings: 自选, 干, 藕片, 午餐肉, 称重, 大盆, 微辣, 食堂, 花生, 米饭, 吃, 香, 好吃
  own: 自己挑料一起炒 | 没有汤

鸡翅:
  is: edible meat bones fingerfood dish protein
  brings: 可乐, 奥尔良, 烤, 炸, 中, 啃, 蜜汁, 划两刀, 肯德基, 一对, 吃, 香, 好吃
  own: 能用可乐来烧 | 中间那截最贵

午餐肉:
  is: edible meat hotpot square salty store soft
  brings: 罐头, 梅林, 切片, 煎, 淀粉, 泡面, 铁盒, 拉环, 军粮, 三明治, 吃, 香, 好吃
  own: 从铁罐里倒出来 | 涮火锅常切一盘

三文鱼:
  is: edible raw orange sea pricey dip protein
  brings: 刺身, 芥末, 日料, 挪威, 纹理, 寿司, 肥, 洄游, 熊, 冰, 吃, 香, 好吃
  own: 多半不做熟 | 切开有白色纹路

鱿鱼:
  is: edible sea chewy streetfood protein umami supper
  brings: 铁板, 炒, 须, 丝, 游戏, 开除, 圈, 烤, 花刀, 酱, 吃, 香, 好吃
  own: 被炒了就没工作 | 铁板上压得吱吱响

海苔:
  is: edible snack green flat crisp sea salty packet
  brings: 紫菜, 波力, 寿司, 饭团, 薄, 受潮, 粘上颚, 拌饭, 夹心, 片, 吃, 香, 好吃
  own: 薄得像纸 | 容易粘在上颚

话梅:
  is: edible snack sour pit dry packet small salty
  brings: 生津, 口水, 晕车, 蜜饯, 含, 九制, 排骨, 糖, 皱, 孕妇, 吃, 香, 好吃
  own: 一颗能含很久 | 皱巴巴的

奶糖:
  is: edible snack sweet milk white sticky childhood kids
  brings: 大白兔, 糯米纸, 粘牙, 喜糖, 嚼, 金丝猴, 上海, 剥, 蛀牙, 旺仔, 吃, 香, 好吃
  own: 外面那层纸能吃 | 最有名的是只兔

绿豆糕:
  is: edible dessert sweet bean square soft small
  brings: 端午, 噎, 清热, 模具, 点心, 配茶, 冰, 花纹, 细腻, 掉渣, 吃, 香, 好吃
  own: 吃快了会噎 | 用模子压出花

芝士:
  is: edible milk foreign yellow fattening protein
  brings: 奶酪, 拉丝, 披萨, 焗, 力量, 杰瑞, 片, 蛋糕, 洞, 汉堡, 吃, 香, 好吃
  own: 加热会拉丝 | 据说它就是力量

带鱼:
  is: edible sea protein
  brings: 银色, 又长又扁, 红烧, 油炸, 海鱼

扇贝:
  is: sea umami supper protein edible
  brings: 蒜蓉, 粉丝, 壳, 蒸

杏:
  is: fruit pit ontree summer raw sweet byweight
  brings: 酸, 核, 酸甜, 黄色, 出墙

无花果:
  is: fruit ontree raw sweet byweight edible
  brings: 不开花, 籽, 软, 果干

香瓜:
  is: fruit seeds summer field raw sweet byweight
  brings: 香, 脆, 籽, 小个

菠萝蜜:
  is: fruit tropical yellow raw sweet byweight
  brings: 巨大, 黏手, 果肉, 核能煮

花菜:
  is: veg stirfry market edible byweight field
  brings: 白色, 干锅, 一朵朵

豌豆:
  is: veg green stirfry homely market edible byweight
  brings: 豆荚, 圆, 公主, 绿色, 射手

香菇:
  is: veg umami hotpot market edible byweight
  brings: 炖鸡, 泡发, 伞, 菌菇, 蓝瘦

杏仁:
  is: snack shell edible store
  brings: 苦, 露, 扁, 坚果

腰果:
  is: snack grains edible store curved
  brings: 弯, 肾形, 虾仁, 坚果

孜然:
  is: seasoning fragrant kitchen edible store powder
  brings: 烧烤, 羊肉串, 撒, 新疆

蚝油:
  is: seasoning kitchen edible store
  brings: 鲜, 倒不出, 黏稠, 生菜

黄油:
  is: milk yellow edible
  brings: 烘焙, 抹面包, 融化, 煎牛排

果酱:
  is: sweet sticky edible store
  brings: 抹面包, 草莓, 罐子, 甜

花卷:
  is: staple flour steamed white edible
  brings: 葱花, 拧, 一层层, 蒸

锅贴:
  is: staple filling flour edible
  brings: 底脆, 煎, 长条, 有馅

元宵:
  is: staple sticky white edible
  brings: 滚出来, 正月十五, 糯米, 北方

盖浇饭:
  is: edible staple
  brings: 菜盖在上面, 快餐, 汤汁, 食堂

热狗:
  is: staple fingerfood foreign edible
  brings: 香肠, 长面包, 芥末酱, 美式

曲奇:
  is: snack crisp packet flavours edible store
  brings: 黄油, 铁盒, 酥, 烤

冰棍:
  is: dessert cold summer flavours sweet edible
  brings: 木棍, 夏天, 舔, 老式

汽水:
  is: drink foam sweet iced bottled liquid
  brings: 气泡, 玻璃瓶, 打嗝, 橘子味

米酒:
  is: drink alcohol liquid sweet
  brings: 醪糟, 糯米, 甜, 自酿
