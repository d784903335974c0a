苹果:
  is: fruit ontree crisp round red healthy seeds raw sweet byweight edible
  brings: 红富士, 牛顿, 平安夜, 白雪公主, 手机, 削皮, 烟台, 氧化, 脆, 乔布斯, 甜, 新鲜, 维生素
  says: fruit=洗一个当饭后点心 | ontree=是树上结的 | crisp=咬一口嘎嘣脆 | round=长得圆圆的 | red=红的比较多 | healthy=都说吃了对身体好 | seeds=中间有几粒籽 | raw=洗洗就能啃 | sweet=吃着挺甜的 | byweight=一般论斤买 | edible=我经常吃这个
  own: 切开容易变色 | 平安夜有人送 | 也是个牌子 | 烟台产的很有名 | 削皮能削成一长条
梨:
  is: fruit ontree crisp thirst yellow juice autumn raw sweet byweight edible
  brings: 孔融, 润肺, 止咳, 冰糖, 分, 水分, 削皮, 炖, 库尔勒, 核, 甜, 新鲜, 维生素
  says: fruit=水果摊上常有 | ontree=从树上摘的 | crisp=咬着挺脆的 | thirst=水多，很解渴 | yellow=外皮多半发黄 | juice=榨汁也好喝 | autumn=秋天吃正合适 | raw=洗洗就能啃 | sweet=吃着清甜清甜的 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 咳嗽了会想到 | 据说不能分着吃 | 东北人冻黑了吃 | 常跟冰糖一起炖
橘子:
  is: fruit peel orange sour ontree round winter raw sweet byweight edible
  brings: 瓣, 剥, 上火, 陈皮, 砂糖, 朱自清, 罐头, 猫, 白丝, 背影, 甜, 新鲜, 维生素
  says: fruit=水果摊上常有 | peel=得剥了皮吃 | orange=外面是橙色的 | sour=有的会有点酸 | ontree=是树上结的 | round=长得圆圆的 | winter=天冷了吃得多 | raw=不用做熟就能吃 | sweet=挑得好就很甜 | byweight=一买就是几斤 | edible=我经常吃这个
  own: 吃多了上火 | 一瓣一瓣的 | 吃多了手会发黄 | 皮晒干了能泡水
橙子:
  is: fruit peel orange juice sour ontree round raw sweet byweight edible
  brings: 维c, 赣南, 脐, 切, 榨汁, 难剥, 褚时健, 瓣, 美汁源, 新奇士, 甜, 新鲜, 维生素
  says: fruit=水果店里肯定有 | peel=皮得去掉再吃 | orange=颜色黄里透红 | juice=榨汁很好喝 | sour=多少带点酸 | ontree=从树上摘的 | round=个个圆滚滚的 | raw=不用做熟就能吃 | sweet=挑得好就很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 徒手不太好剥 | 赣南的有名 | 补维C先想到它 | 有的屁股上带个肚脐
柚子:
  is: fruit peel sour ontree autumn south juice raw sweet byweight edible
  brings: 皮厚, 瓣, 红心, 降火, 帽子, 蜂蜜, 中秋, 大, 福建, 苦, 甜, 新鲜, 维生素
  says: fruit=水果摊上常有 | peel=得剥了皮吃 | sour=多少带点酸 | ontree=是树上结的 | autumn=入秋就上市了 | south=南方种得多 | juice=做成饮料也好喝 | raw=不用做熟就能吃 | sweet=挑得好就很甜 | byweight=买的时候要过秤 | edible=这个我挺爱吃
  own: 皮特别厚 | 皮能当帽戴 | 一个够全家分 | 常配蜂蜜做成茶
西瓜:
  is: fruit thirst summer seeds round green iced field raw sweet byweight edible
  brings: 红瓤, 解暑, 勺, 拍, 吃瓜, 猹, 沙瓤, 麒麟, 无籽, 切, 甜, 新鲜, 维生素
  says: fruit=水果摊上常有 | thirst=吃两口就解渴 | summer=天一热就想吃 | seeds=吃的时候要吐籽 | round=个个圆滚滚的 | green=外皮是绿的 | iced=冰过更好吃 | field=是地里种的 | raw=切开就能吃 | sweet=挑得好就很甜 | byweight=买的时候要过秤 | edible=这个我挺爱吃
  own: 买之前先拍一拍 | 抱着半个用勺挖 | 最中间那口最金贵 | 有人就爱沙瓤的
哈密瓜:
  is: fruit seeds summer peel regional patterned field raw sweet byweight edible
  brings: 新疆, 网纹, 齁, 椭圆, 切块, 橙黄, 藤, 果盘, 脆, 瓤, 甜, 新鲜, 维生素
  says: fruit=果盘里常有它 | seeds=籽得先掏掉 | summer=夏天吃得多 | peel=外皮不能吃 | regional=买它得认产地 | patterned=皮上有纹路 | field=是地里种的 | raw=切开就能吃 | sweet=甜得有点齁 | byweight=买的时候要过秤 | edible=这个我挺爱吃
  own: 表皮有网纹 | 名字里有个地名 | 街边切成条插着卖 | 新疆来的最好吃
葡萄:
  is: fruit purple juice round seeds raw sweet byweight edible
  brings: 串, 酒, 干, 架, 吐皮, 新疆, 狐狸, 阳光玫瑰, 藤, 巨峰, 甜, 新鲜, 维生素
  says: fruit=果盘里常有它 | purple=紫色的挺多 | juice=榨汁也好喝 | round=长得圆溜溜的 | seeds=有的得吐籽 | raw=洗洗就能吃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 一买就是一串 | 绕口令里有它 | 能拿来酿酒 | 吃不到就说它酸
荔枝:
  is: fruit pit peel south red summer ontree raw sweet byweight edible
  brings: 杨贵妃, 妃子笑, 上火, 岭南, 苏轼, 三百颗, 白肉, 壳, 广东, 桂味, 甜, 新鲜, 维生素
  says: fruit=水果店里能买到 | pit=吃完要吐核 | peel=得剥了皮吃 | south=南方才种得了 | red=外面红红的 | summer=夏天才吃得到 | ontree=从树上摘的 | raw=不用做熟就能吃 | sweet=甜得有点齁 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 古时候要快马送 | 剥开是半透明的 | 杨贵妃好这一口 | 苏东坡想一天三百颗
龙眼:
  is: fruit pit peel south round ontree raw sweet byweight edible
  brings: 桂圆, 上火, 晒干, 黑核, 补血, 八宝粥, 壳, 福建, 串, 透明, 甜, 新鲜, 维生素
  says: fruit=水果店里能买到 | pit=吃完要吐核 | peel=得剥了皮吃 | south=南方种得多 | round=长得圆溜溜的 | ontree=是树上结的 | raw=新鲜的直接吃 | sweet=甜得有点齁 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 晒干了换个名字 | 黑核又圆又亮 | 常连着枝一把把卖 | 土黄的薄壳一捏就开
榴莲:
  is: fruit smelly tropical pointed pricey divisive yellow raw sweet byweight edible
  brings: 臭, 刺, 跪, 泰国, 猫山王, 披萨, 之王, 千层, 房, 甜, 新鲜, 维生素, 盲盒
  says: fruit=水果店里能买到 | smelly=老远就闻得到 | tropical=热的地方才长 | pointed=拿的时候小心扎手 | pricey=买一回挺心疼 | divisive=有人爱死有人嫌 | yellow=里面的肉是黄的 | raw=打开就能吃 | sweet=吃着特别甜 | byweight=买的时候要过秤 | edible=这个是能吃的
  own: 打开像开盲盒 | 壳能用来罚跪 | 好多酒店不让带进去 | 有个品种叫金枕
菠萝:
  is: fruit tropical yellow sour peel pointed juice raw sweet byweight edible
  brings: 盐水, 扎嘴, 海绵宝宝, 凤梨, 咕咾肉, 披萨, 刺, 削, 叶子, 炒饭, 甜, 新鲜, 维生素
  says: fruit=水果摊上常有 | tropical=热的地方才长 | yellow=里面的肉是黄的 | sour=多少带点酸 | peel=得削了皮吃 | pointed=外面有点扎手 | juice=榨汁也好喝 | raw=不用做熟就能吃 | sweet=熟透了很甜 | byweight=买的时候要过秤 | edible=这个我挺爱吃
  own: 要先泡盐水 | 头顶一撮叶子 | 咕咾肉里有它 | 吃多了舌头发麻
香蕉:
  is: fruit yellow curved peel soft tropical long raw sweet byweight edible
  brings: 猴子, 滑倒, 通便, 剥, 黑斑, 小黄人, 弯, 钾, 根, 甜, 新鲜, 维生素, 一把
  says: fruit=水果摊上常有 | yellow=熟了是黄的 | curved=长得有点弯 | peel=得剥了皮吃 | soft=吃着软软的 | tropical=热的地方才长 | long=是长条形的 | raw=不用做熟就能吃 | sweet=越熟就越甜 | byweight=一般论斤买 | edible=我经常吃这个
  own: 放几天就长斑 | 皮别乱扔 | 一买就是一把 | 运动员中场爱来一根
芒果:
  is: fruit yellow tropical pit peel juice ontree raw sweet byweight edible
  brings: 过敏, 湖南台, 杨枝甘露, 扁核, 海南, 班戟, 干, 汁, 台农, 切丁, 甜, 新鲜, 维生素
  says: fruit=跟橙子摆一个摊 | yellow=里面的肉是黄的 | tropical=热的地方才长 | pit=中间有个核 | peel=得去了皮吃 | juice=做成饮料很好喝 | ontree=是树上结的 | raw=不用做熟就能吃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 有人吃了过敏 | 也是个电视台 | 杨枝甘露少不了它 | 划成格子翻过来吃
草莓:
  is: fruit red small fragrant raw sweet byweight edible
  brings: 丹东, 奶油, 大棚, 采摘, 蛋糕, 酱, 尖, 籽, 音乐节, 熊, 甜, 新鲜, 维生素
  says: fruit=水果店里能买到 | red=熟了红红的 | small=一两口就一个 | fragrant=闻着就很香 | raw=洗洗就能吃 | sweet=挑得好就很甜 | byweight=散装的论斤称 | edible=这个我挺爱吃
  own: 籽长在外面 | 尖尖那口最好吃 | 可以去大棚里自己摘 | 丹东的特别有名
蓝莓:
  is: fruit blue tiny round healthy raw sweet edible
  brings: 护眼, 花青素, 酱, 白霜, 盒, 酸奶, 山药, 浆果, 颗, 蛋糕, 甜, 新鲜, 维生素
  says: fruit=水果店里能买到 | blue=颜色深得发青发紫 | tiny=个头特别小 | round=长得圆溜溜的 | healthy=都说吃了对身体好 | raw=洗洗就能吃 | sweet=熟了带点甜 | edible=这个我挺爱吃
  own: 据说对眼睛好 | 表面有层白霜 | 总是一小盒一小盒卖 | 做成酱浇在山药上
樱桃:
  is: fruit red pit round ontree pricey raw sweet byweight edible
  brings: 车厘子, 小丸子, 梗, 智利, 大连, 自由, 蛋糕, 颗, 烟台, 甜, 新鲜, 维生素, 小嘴
  says: fruit=水果店里能买到 | red=熟了红红的 | pit=吃完要吐核 | round=长得圆溜溜的 | ontree=从树上摘的 | pricey=刚上市可不便宜 | raw=洗洗就能吃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 能形容嘴小 | 带一根细梗 | 进口的换个洋名卖 | 蛋糕顶上常放一颗
桃子:
  is: fruit pit pink ontree summer fragrant juice raw sweet byweight edible
  brings: 毛, 孙悟空, 寿, 王母, 罐头, 软, 脆, 猴, 阳山, 甜, 新鲜, 维生素, 水蜜
  says: fruit=水果摊上常有 | pit=中间有个核 | pink=看着粉粉的 | ontree=从树上摘的 | summer=夏天吃得多 | fragrant=闻着就很香 | juice=做成饮料也好喝 | raw=洗洗就能啃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 软的脆的各有人爱 | 祝寿会用到 | 孙悟空偷吃过 | 毛蹭到身上会痒
猕猴桃:
  is: fruit green sour peel seeds healthy raw sweet byweight edible
  brings: 毛, 奇异果, 维c, 新西兰, 放软, 勺, 黑籽, 黄心, 催熟, 硬, 甜, 新鲜, 维生素
  says: fruit=水果店里能买到 | green=里面多半是绿的 | sour=没熟的特别酸 | peel=得去了皮吃 | seeds=里面好多小籽 | healthy=都说很有营养 | raw=不用开火就能吃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 买回来得放软 | 外面一层小毛 | 切两半用勺挖 | 新西兰的卖得贵
柿子:
  is: fruit orange ontree autumn round soft raw sweet byweight edible
  brings: 饼, 涩, 软, 捏, 如意, 灯笼, 霜, 螃蟹, 吸, 富平, 甜, 新鲜, 维生素
  says: fruit=水果摊上能买到 | orange=熟了是橙色的 | ontree=是树上结的 | autumn=秋天才上市 | round=长得圆圆的 | soft=熟透了软乎乎的 | raw=不用开火就能吃 | sweet=吃着特别甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 没熟的特别涩 | 专挑软的捏 | 晒成饼会挂白霜 | 都说别空腹吃它
石榴:
  is: fruit seeds red grains peel autumn ontree raw sweet byweight edible
  brings: 多子, 裙, 剥, 宝石, 吐籽, 麻烦, 突尼斯, 颗, 汁, 临潼, 甜, 新鲜, 维生素
  says: fruit=水果摊上能买到 | seeds=籽实在太多了 | red=里外都带点红 | grains=是一粒一粒吃的 | peel=得剥了皮吃 | autumn=秋天才上市 | ontree=是树上结的 | raw=不用做熟就能吃 | sweet=汁水挺甜的 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 寓意多子多福 | 掰开像一窝红玛瑙 | 有种裙子用它命名 | 熟过头会自己咧嘴
火龙果:
  is: fruit tropical seeds peel red raw sweet byweight edible
  brings: 红心, 白心, 黑籽, 通便, 染色, 仙人掌, 越南, 鳞片, 芝麻, 勺, 甜, 新鲜, 维生素
  says: fruit=跟香蕉摆一个摊 | tropical=热的地方才长 | seeds=里面好多小籽 | peel=得去了皮吃 | red=外面红红的 | raw=切开就能吃 | sweet=带点淡淡的甜 | byweight=买的时候要过秤 | edible=这个我挺爱吃
  own: 吃完上厕所吓一跳 | 里面像撒了芝麻 | 分红心和白心 | 外皮像长着鳞片
山竹:
  is: fruit tropical peel purple pricey raw sweet byweight edible
  brings: 蒜瓣, 猫爪, 泰国, 厚壳, 捏, 降火, 台风, 染手, 瓣, 甜, 新鲜, 维生素, 皇后
  says: fruit=水果店里能买到 | tropical=热的地方才长 | peel=得剥开才能吃 | purple=外面是深紫色 | pricey=买一回挺心疼 | raw=不用做熟就能吃 | sweet=吃着挺甜的 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 剥开像蒜瓣 | 壳厚肉少 | 看屁股就知道有几瓣 | 有个台风跟它同名
杨梅:
  is: fruit sour red pit round summer south raw sweet byweight edible
  brings: 泡酒, 止渴, 仙居, 盐水, 浙江, 口水, 冰镇, 汤, 染色, 甜, 新鲜, 维生素, 小虫
  says: fruit=水果店里能买到 | sour=有的酸得倒牙 | red=熟了红得发紫 | pit=吃完要吐核 | round=长得圆溜溜的 | summer=初夏才吃得到 | south=南方种得多 | raw=洗洗就能吃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 能拿来泡酒 | 想想就流口水 | 盐水一泡可能出小虫 | 浙江仙居的有名
红枣:
  is: fruit red pit healthy ontree small raw sweet byweight edible
  brings: 补血, 新疆, 煮粥, 枸杞, 早生贵子, 干, 夹核桃, 糕, 泥, 气血, 甜, 新鲜, 维生素
  says: fruit=新鲜的算水果 | red=熟了颜色很喜庆 | pit=吃完要吐核 | healthy=都说吃了养人 | ontree=是树上结的 | small=一两口就一个 | raw=洗洗就能吃 | sweet=吃着挺甜的 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 据说补气血 | 婚床上会撒 | 晒干了皱巴巴的 | 北方粽子里爱放
柠檬:
  is: fruit sour yellow ontree fragrant seeds raw edible juice
  brings: 酸, 泡水, 维c, 切片, 精, 蜜雪冰城, 美白, 蜂蜜, 去腥, 羡慕, 汁, 新鲜, 饮料
  says: fruit=水果店里能买到 | sour=酸得人皱眉 | yellow=外皮黄黄的 | ontree=是树上结的 | fragrant=闻着很清香 | seeds=里面有几粒籽 | raw=一般不用做熟 | edible=这个是能吃的 | juice=做成饮料很好喝
  own: 常切片泡水 | 羡慕别人时会提到 | 挤几滴能去腥 | 洗洁精爱用这个味
椰子:
  is: fruit tropical shell round thirst ontree sweet raw edible juice
  brings: 海南, 吸管, 海边, 鸡, 壳, 砸, 奶, 生椰, 三亚, 白肉, 汁, 新鲜, 饮料
  says: fruit=水果店里能买到 | tropical=热的地方才长 | shell=外面有层硬壳 | round=个个圆滚滚的 | thirst=渴了来一个正好 | ontree=是树上结的 | sweet=带点淡淡的甜 | raw=不用做熟就能吃 | edible=里面的肉能吃 | juice=做成饮料很好喝
  own: 插根吸管就能喝 | 打开很费劲 | 去海南肯定要来一个 | 拿它炖鸡很清甜
甘蔗:
  is: fruit sweet long peel field south edible juice
  brings: 渣, 嚼, 吐, 糖, 节, 广西, 牙口, 削, 啃, 竹子, 汁, 新鲜, 饮料
  says: fruit=水果摊上能买到 | sweet=汁水特别甜 | long=长长的一根 | peel=得削了皮吃 | field=是地里种的 | south=南方种得多 | edible=这个我挺爱吃 | juice=榨汁很好喝
  own: 嚼完还得吐掉 | 一节一节的 | 啃它得牙口好 | 能拿来熬红糖
山楂:
  is: fruit sour red round ontree small raw edible juice
  brings: 糖葫芦, 消食, 开胃, 片, 糕, 果丹皮, 卷, 之恋, 籽, 雪球, 汁, 新鲜, 饮料
  says: fruit=也算一种水果 | sour=酸得人皱眉 | red=熟了红红的 | round=长得圆溜溜的 | ontree=是树上结的 | small=一两口就一个 | raw=洗洗就能吃 | edible=这个是能吃的 | juice=做成饮料也好喝
  own: 吃撑了来一点 | 常被串起来裹糖 | 果丹皮是它做的 | 红皮上全是小白点
土豆:
  is: veg underground staple stirfry stewed yellow market edible byweight field
  brings: 马铃薯, 薯条, 丝, 泥, 发芽, 牛肉, 淀粉, 洋芋, 薯片, 酸辣, 菜, 炒, 做菜
  says: veg=算是个素菜 | underground=从泥里刨出来的 | staple=当饭吃也顶饱 | stirfry=炒着吃很香 | stewed=跟肉一起炖最香 | yellow=切开是淡黄的 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 发芽了不能吃 | 切丝切块都行 | 有的地方叫它洋芋 | 快餐店炸它最多
红薯:
  is: underground staple sweet steamed market edible byweight field
  brings: 地瓜, 烤, 粗粮, 放屁, 粉条, 暖手, 蜜, 冬天, 番薯, 干, 菜, 炒, 做菜
  says: underground=从土里刨出来的 | staple=当饭吃也顶饱 | sweet=熟了甜甜的 | steamed=蒸一蒸就能吃 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=一般论斤买 | field=是地里种的
  own: 冬天街边烤着卖 | 吃多了爱排气 | 能拿来做粉条 | 好的烤完会流蜜
山药:
  is: veg underground long white sticky stewed healthy market edible byweight field
  brings: 手痒, 铁棍, 养胃, 排骨, 蓝莓, 削皮, 黏液, 河南, 泥, 健脾, 菜, 炒, 做菜
  says: veg=算是个素菜 | underground=从土里挖出来的 | long=长长的一根 | white=里面白白的 | sticky=切开黏糊糊的 | stewed=炖汤很不错 | healthy=都说吃了养人 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=一般论斤买 | field=是地里种的
  own: 削皮会手痒 | 有一种叫铁棍 | 常浇上蓝莓酱 | 身上长着细须
芋头:
  is: veg underground steamed peel soft stewed market edible byweight field
  brings: 荔浦, 泥, 奶茶, 扣肉, 糯, 毛, 手痒, 圆, 紫, 粉, 菜, 炒, 做菜
  says: veg=算是个素菜 | underground=从土里挖出来的 | steamed=蒸一蒸就能吃 | peel=得去了皮吃 | soft=熟了又软又糯 | stewed=跟肉一起炖最香 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=一般论斤买 | field=是地里种的
  own: 捣成泥放进奶茶 | 荔浦的有名 | 常跟扣肉夹着蒸 | 小个的浑身是毛
萝卜:
  is: veg underground white crisp stewed raw market edible byweight field
  brings: 坑, 拔, 排骨, 腌, 人参, 顺气, 干, 花心, 青菜, 牛腩, 菜, 炒, 做菜
  says: veg=是常吃的蔬菜 | underground=吃的那截在土里 | white=白色的最常见 | crisp=生的咬着很脆 | stewed=炖汤很不错 | raw=生啃也可以 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 一个占一个坑 | 冬天吃赛人参 | 儿歌里一群人拔它 | 花心的人被这么叫
胡萝卜:
  is: veg underground orange long raw healthy stirfry market edible byweight field
  brings: 兔子, 眼睛, 维生素, 雪人, 挑食, 丝, 配菜, 大棒, 汁, 丁, 菜, 炒, 做菜
  says: veg=是常吃的蔬菜 | underground=吃的那截在土里 | orange=里外都是橙色 | long=是长条形的 | raw=生啃也可以 | healthy=都说很有营养 | stirfry=炒菜常放它 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 能当雪人的鼻子 | 据说对眼睛好 | 动画里兔子总抱着 | 常和大棒一起说
白菜:
  is: veg leafy stewed stirfry cheap winter homely market edible byweight field
  brings: 醋溜, 囤, 粉条, 酸菜, 帮, 价, 泡菜, 翡翠, 饺子, 菜, 炒, 做菜, 猪拱
  says: veg=是素的，不是荤的 | leafy=叶子一层又一层 | stewed=炖着吃很香 | stirfry=炒着吃也不错 | cheap=几块钱买不少 | winter=冬天吃得多 | homely=家里经常做 | market=早市上肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 北方人入冬会囤 | 能形容价钱低 | 好的都让猪拱了 | 醋溜的最下饭
菠菜:
  is: veg leafy green stirfry healthy salad market edible byweight field
  brings: 大力水手, 补铁, 焯水, 草酸, 涩, 红根, 秋波, 豆腐, 蛋汤, 绿叶, 菜, 炒, 做菜
  says: veg=是素的，不是荤的 | leafy=主要吃叶子 | green=看着绿油油的 | stirfry=清炒就很好吃 | healthy=都说很有营养 | salad=凉拌也好吃 | market=早市上能买到 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 有个水手靠它变强 | 最好先焯水 | 根是红色的 | 吃完牙有点涩
生菜:
  is: veg leafy green raw hotpot crisp market edible byweight field
  brings: 烤肉, 包, 汉堡, 沙拉, 蚝油, 减肥, 手抓饼, 卷, 叶, 蒜蓉, 菜, 炒, 做菜
  says: veg=是素的，不是荤的 | leafy=主要吃叶子 | green=看着绿油油的 | raw=洗洗就能吃 | hotpot=涮火锅常点 | crisp=吃着挺脆的 | market=早市上能买到 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 吃烤肉拿它包 | 汉堡里常夹一片 | 浇点蚝油就是一盘 | 沙拉里它占大半
韭菜:
  is: veg green long smelly stirfry leafy market edible byweight field
  brings: 割, 饺子, 股民, 鸡蛋, 塞牙, 烧烤, 茬, 麦苗, 壮阳, 菜, 炒, 做菜, 盒子
  says: veg=绿叶的，算素的 | green=看着绿油油的 | long=长得细细长长 | smelly=吃完嘴里有味 | stirfry=炒着吃很香 | leafy=主要吃叶子 | market=早市上能买到 | edible=这个我挺爱吃 | byweight=一般论斤买 | field=是地里种的
  own: 割了一茬又一茬 | 容易粘在牙上 | 配鸡蛋做馅最香 | 股民爱拿它自嘲
芹菜:
  is: veg green long crisp stirfry divisive market edible byweight field
  brings: 降压, 纤维, 塞牙, 香干, 杆, 饺子, 丝, 百合, 榨汁, 味道, 菜, 炒, 做菜
  says: veg=是素的，不是荤的 | green=看着绿油油的 | long=长得细细长长 | crisp=吃着挺脆的 | stirfry=炒着吃很香 | divisive=有人一口都不碰 | market=早市上能买到 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 主要吃杆 | 据说能降血压 | 老了筋多塞牙 | 常跟豆干搭一盘
香菜:
  is: veg green leafy divisive smelly salad market edible byweight field
  brings: 芫荽, 忌口, 撒, 点缀, 蘸料, 牛肉面, 备注, 肥皂, 末, 菜, 炒, 做菜, 不要
  says: veg=是素的，不是荤的 | green=看着绿油油的 | leafy=上面不少叶子 | divisive=有人爱死有人嫌 | smelly=味道挺冲的 | salad=凉拌常放它 | market=早市上能买到 | edible=这个是能吃的 | byweight=买的时候要过秤 | field=是地里种的
  own: 点单常被问要不要 | 出锅前撒一把 | 总跟葱花一块儿放 | 有人说它像臭虫味
黄瓜:
  is: veg green long crisp raw salad market edible byweight field
  brings: 拍, 敷脸, 减肥, 刺, 蘸酱, 蒜, 清爽, 面膜, 丝, 刷绿漆, 菜, 炒, 做菜
  says: veg=是常吃的蔬菜 | green=外皮是绿的 | long=是长条形的 | crisp=咬一口嘎嘣脆 | raw=洗洗就能啃 | salad=凉拌最好吃 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 拍一拍就是一盘菜 | 能切片敷脸 | 新鲜的顶花带刺 | 老的刷绿漆装嫩
西红柿:
  is: veg red round raw sour stirfry market edible byweight field
  brings: 番茄, 炒蛋, 酱, 牛腩, 白糖, 首富, 汤, 圣女果, 去皮, 汁, 菜, 炒, 做菜
  says: veg=是常吃的蔬菜 | red=熟了颜色很喜庆 | round=长得圆圆的 | raw=洗洗就能啃 | sour=多少带点酸 | stirfry=炒着吃很下饭 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 鸡蛋的老搭档 | 撒上糖也好吃 | 开水一烫就好剥皮 | 炖牛腩少不了它
茄子:
  is: veg purple stirfry homely steamed market edible byweight field
  brings: 拍照, 吸油, 鱼香, 地三鲜, 烧烤, 蒜蓉, 霜打, 肉末, 盒, 蔫, 菜, 炒, 做菜
  says: veg=是常吃的蔬菜 | purple=外皮多半是紫的 | stirfry=炒着吃很下饭 | homely=家里经常做 | steamed=蒸着吃也不错 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 拍照时会喊 | 特别吸油 | 地三鲜里有它 | 烧烤摊剖开铺蒜蓉
南瓜:
  is: veg orange sweet steamed seeds market edible byweight field
  brings: 万圣节, 马车, 粥, 饼, 灯, 灰姑娘, 贝贝, 籽, 糯, 小米, 菜, 炒, 做菜
  says: veg=算是一种蔬菜 | orange=里面是橙黄的 | sweet=熟了甜甜的 | steamed=蒸一蒸就能吃 | seeds=籽得先掏掉 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=买的时候要过秤 | field=是地里种的
  own: 能雕成灯 | 童话里变过马车 | 常跟小米一起熬粥 | 有种小个的叫贝贝
冬瓜:
  is: veg green stewed mild seeds peel market edible byweight field
  brings: 排骨, 汤, 矮, 白霜, 消肿, 切片, 丸子, 茶, 虾皮, 大, 菜, 炒, 做菜
  says: veg=是常吃的蔬菜 | green=外皮是绿的 | stewed=炖汤很不错 | mild=本身没什么味 | seeds=籽得先掏掉 | peel=得削了皮再做 | market=菜市场能买到 | edible=我经常吃这个 | byweight=买的时候要过秤 | field=是地里种的
  own: 一般切一圈来卖 | 名字和季节对不上 | 一个能长几十斤 | 煮熟了变半透明
苦瓜:
  is: veg bitter green long stirfry divisive market edible byweight field
  brings: 降火, 疙瘩, 炒蛋, 脸, 凉瓜, 清热, 酿, 焯水, 皱, 陈奕迅, 菜, 炒, 做菜
  says: veg=算是一种蔬菜 | bitter=吃一口直皱眉 | green=外皮是绿的 | long=是长条形的 | stirfry=一般炒着吃 | divisive=有人一口都不碰 | market=菜市场能买到 | edible=这个是能吃的 | byweight=一般论斤买 | field=是地里种的
  own: 表面疙疙瘩瘩 | 据说很降火 | 能形容一脸愁相 | 陈奕迅有首歌叫这个
洋葱:
  is: veg round smelly stirfry purple market edible byweight field
  brings: 流泪, 剥, 圈, 辣眼, 牛肉, 杨宗纬, 切, 心, 皮牙子, 菜, 炒, 做菜, 一层
  says: veg=算是一种蔬菜 | round=长得圆圆的 | smelly=味道挺冲的 | stirfry=炒肉很合适 | purple=紫皮的挺多 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 切的时候会哭 | 一层一层的 | 杨宗纬唱过它 | 切成圈能炸着吃
玉米:
  is: yellow grains staple sweet boiled market edible byweight field
  brings: 棒子, 须, 爆米花, 啃, 糯, 粗粮, 排骨, 苞米, 掰, 烤, 菜, 炒, 做菜
  says: yellow=多半是金黄的 | grains=上面一粒一粒的 | staple=当饭吃也顶饱 | sweet=嫩的有点甜 | boiled=煮一煮就能吃 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=可以论斤买 | field=是地里种的
  own: 头上长着须 | 要转着圈啃 | 狗熊掰一个丢一个 | 磨成面能蒸窝头
西兰花:
  is: veg green healthy stirfry boiled mild market edible byweight field
  brings: 减脂, 健身, 小树, 焯水, 蒜蓉, 摆盘, 朵, 虾仁, 难洗, 轻食, 菜, 炒, 做菜
  says: veg=算是一种蔬菜 | green=看着绿油油的 | healthy=都说很有营养 | stirfry=清炒就很好吃 | boiled=水里煮一下就行 | mild=味道挺清淡 | market=菜市场能买到 | edible=我经常吃这个 | byweight=买的时候要过秤 | field=是地里种的
  own: 长得像棵小树 | 减脂餐的常客 | 得掰成小朵泡着洗 | 牛排边上常摆两朵
莲藕:
  is: veg crisp hotpot stewed salad south market edible byweight
  brings: 孔, 丝, 淤泥, 排骨, 湖北, 哪吒, 粉, 糯米, 荷花, 节, 菜, 炒, 做菜
  says: veg=算是一种蔬菜 | crisp=吃着挺脆的 | hotpot=涮火锅常点 | stewed=炖汤很不错 | salad=凉拌也好吃 | south=南方种得多 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=一般论斤买
  own: 切开全是洞 | 断了还连着丝 | 得下泥塘里挖 | 塞上糯米就是甜菜
竹笋:
  is: veg crisp spring umami stirfry market edible byweight
  brings: 雨后, 熊猫, 挖, 腊肉, 尖, 油焖, 酸, 山, 夺, 嫩, 菜, 炒, 做菜
  says: veg=算是一种蔬菜 | crisp=吃着挺脆的 | spring=春天吃正当时 | umami=味道特别鲜 | stirfry=炒肉很合适 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=一般论斤买
  own: 雨后冒得快 | 要上山去挖 | 剥完壳只剩一点 | 熊猫也爱吃
蘑菇:
  is: veg umami soft stewed hotpot stirfry market edible byweight
  brings: 菌, 伞, 毒, 采, 云南, 马里奥, 小姑娘, 云, 见手青, 菜, 炒, 做菜, 小鸡
  says: veg=算是个素菜 | umami=味道特别鲜 | soft=捏着软软的 | stewed=炖汤很不错 | hotpot=涮火锅常点 | stirfry=炒着吃很香 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=买的时候要过秤
  own: 长得像把伞 | 野生的别乱吃 | 儿歌里小姑娘去采 | 东北拿它炖小鸡
木耳:
  is: veg black crisp salad hotpot stirfry market edible byweight
  brings: 泡发, 菌, 东北, 鱼香肉丝, 干货, 朵, 清肺, 山药, 隔夜, 朽木, 菜, 炒, 做菜
  says: veg=算是个素菜 | black=看着黑乎乎的 | crisp=嚼着脆脆的 | salad=凉拌很好吃 | hotpot=涮火锅能点 | stirfry=炒菜常放它 | market=菜市场能买到 | edible=我经常吃这个 | byweight=买的时候要过秤
  own: 泡一泡变好多 | 泡太久不能吃 | 长在烂树干上 | 鱼香肉丝里有它
豆芽:
  is: veg bean crisp cheap long stirfry market edible byweight
  brings: 发, 水煮鱼, 垫底, 瘦, 音符, 根, 黄, 绿, 细, 泡, 菜, 炒, 做菜
  says: veg=是常吃的蔬菜 | bean=跟腐竹算一家 | crisp=吃着挺脆的 | cheap=几块钱买不少 | long=长得细细长长 | stirfry=大火一炒就好 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=买的时候要过秤
  own: 自己在家就能发 | 常垫在水煮鱼底下 | 能形容小孩太瘦 | 长得像五线谱音符
豆腐:
  is: bean white soft square protein hotpot market edible byweight
  brings: 麻婆, 嫩, 卤水, 小葱, 西施, 刀子嘴, 心急, 冻, 块, 渣, 菜, 炒, 做菜
  says: bean=跟千张算一家 | white=看着白白的 | soft=吃着软软的 | square=切得方方正正 | protein=蛋白质挺多 | hotpot=涮火锅常点 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=买的时候要过秤
  own: 一碰就碎 | 心急吃不了热的 | 要用卤水来点 | 小葱拌它一清二白
海带:
  is: veg sea salad hotpot slippery stewed market edible byweight
  brings: 碘, 结, 丝, 排骨, 昆布, 藻, 苗, 汤, 大脖子, 褐, 菜, 炒, 做菜
  says: veg=算是个素菜 | sea=是咸水里长的 | salad=凉拌很好吃 | hotpot=涮火锅常点 | slippery=摸着滑溜溜的 | stewed=炖汤很不错 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=买的时候要过秤
  own: 常被打成结 | 能补碘 | 干的上面有层白霜 | 韩国人过生日喝这汤
辣椒:
  is: seasoning spicy red field stirfry veg kitchen edible store
  brings: 湖南, 四川, 老干妈, 流泪, 上火, 油, 冒汗, 剁, 做菜, 放, 味道, 小米, 朝天
  says: seasoning=做菜放点提味 | spicy=吃了嘴里像着火 | red=红色的很常见 | field=是地里种的 | stirfry=炒菜常放它 | veg=也算一种蔬菜 | kitchen=厨房里常备 | edible=这个是能吃的 | store=超市能买到
  own: 吃了冒汗流泪 | 湖南人离不开 | 切完千万别揉眼睛 | 老干妈里全是它
花椒:
  is: seasoning grains tiny fragrant regional kitchen edible store
  brings: 麻, 四川, 火锅, 藤, 麻婆豆腐, 舌头, 油, 炝锅, 做菜, 放, 味道, 泡脚, 咬到
  says: seasoning=做菜放点提味 | grains=是一粒一粒的 | tiny=个头特别小 | fragrant=下油锅特别香 | regional=四川那边用得多 | kitchen=厨房里常备 | edible=菜里常吃到它 | store=超市能买到
  own: 不小心咬到很崩溃 | 能让舌头跳舞 | 分青的和红的 | 常跟大料一起下锅
大蒜:
  is: seasoning smelly spicy white peel kitchen edible store
  brings: 瓣, 口气, 吸血鬼, 腊八, 泥, 蓉, 吃面, 装, 杀菌, 拍, 做菜, 放, 味道
  says: seasoning=做菜放点提味 | smelly=味道挺冲的 | spicy=生吃有点辣 | white=里面白白的 | peel=得先剥皮才行 | kitchen=厨房里常备 | edible=这个是能吃的 | store=超市能买到
  own: 吃完不敢对人说话 | 一瓣一瓣的 | 腊八泡醋会变绿 | 吃面不就它香味少一半
生姜:
  is: seasoning spicy yellow underground market byweight kitchen edible store
  brings: 驱寒, 红糖, 老, 去腥, 土豆, 感冒, 生发, 丝, 伪装, 汤, 做菜, 放, 味道
  says: seasoning=做菜放点去腥 | spicy=咬到有点辣 | yellow=切开是黄的 | underground=从土里挖出来的 | market=菜市场肯定有 | byweight=买的时候要过秤 | kitchen=厨房里常备 | edible=这个是能吃的 | store=超市能买到
  own: 总冒充土豆和肉 | 能驱寒 | 还是老的厉害 | 常配红糖煮水喝
大葱:
  is: seasoning long spicy smelly field kitchen edible store
  brings: 山东, 蘸酱, 煎饼, 炝锅, 花, 烤鸭, 章丘, 哪根, 段, 爆香, 做菜, 放, 味道
  says: seasoning=做菜放点提味 | long=长长的一根 | spicy=生吃有点辣 | smelly=吃完嘴里有味 | field=是地里种的 | kitchen=厨房里常备 | edible=这个是能吃的 | store=超市能买到
  own: 山东的比人还高 | 能卷饼蘸酱 | 一半白一半绿 | 猪鼻子插它装象
酱油:
  is: seasoning liquid salty black bottled bean kitchen edible store
  brings: 生抽, 老抽, 打, 上色, 海天, 红烧, 蘸, 路过, 酿造, 鲜, 做菜, 放, 味道
  says: seasoning=做菜放点提味 | liquid=用的时候倒一点 | salty=放多了会咸 | black=看着黑乎乎的 | bottled=一般是瓶装的 | bean=原料里有豆子 | kitchen=厨房里常备 | edible=菜里常吃到它 | store=超市能买到
  own: 能给菜上色 | 路过的都说来打它 | 分生抽和老抽 | 广告说要晒足日子
醋:
  is: seasoning liquid sour bottled black kitchen edible store
  brings: 山西, 饺子, 嫉妒, 镇江, 陈, 蘸, 鱼刺, 坛子, 糖, 熏, 做菜, 放, 味道
  says: seasoning=做菜放点提味 | liquid=用的时候倒一点 | sour=尝一口酸酸的 | bottled=一般是瓶装的 | black=颜色多半很深 | kitchen=厨房里常备 | edible=菜里常吃到它 | store=超市能买到
  own: 山西人的最爱 | 恋爱里也会吃 | 吃饺子得来一碟 | 能拿来除水垢
盐:
  is: seasoning salty white powder packet cheap kitchen edible store
  brings: 咸, 碘, 海, 少许, 腌, 伤口, 齁, 钠, 高血压, 抢, 做菜, 放, 味道
  says: seasoning=做菜放点提味 | salty=放多了会咸 | white=看着白白的 | powder=是细细的小颗粒 | packet=一袋一袋卖 | cheap=几块钱用好久 | kitchen=厨房里少不了 | edible=天天都会吃到 | store=超市能买到
  own: 几乎每道菜都放 | 别往伤口上撒 | 海水能晒出来 | 一有谣言就被抢
白糖:
  is: seasoning sweet white powder packet fattening kitchen edible store
  brings: 甜, 砂, 拌, 蚂蚁, 甘蔗, 烘焙, 勺, 绵, 化, 做菜, 放, 味道, 炒色
  says: seasoning=做菜会放一点 | sweet=尝着甜甜的 | white=看着跟雪似的 | powder=是细细的小颗粒 | packet=一袋一袋卖 | fattening=吃多了长胖 | kitchen=厨房里常备 | edible=这个是能吃的 | store=超市能买到
  own: 容易招蚂蚁 | 拌西红柿要撒 | 熬一熬能拔丝 | 是甘蔗做出来的
味精:
  is: seasoning white powder packet modern kitchen edible store
  brings: 鲜, 鸡精, 提鲜, 口渴, 结晶, 莲花, 谷氨酸, 出锅, 掉头发, 少许, 做菜, 放, 味道
  says: seasoning=做菜放点提鲜 | white=看着白白的 | powder=是细细的小颗粒 | packet=一袋一袋卖 | modern=古人可没用过 | kitchen=厨房里常备 | edible=菜里常吃到它 | store=超市能买到
  own: 总被误会不健康 | 放多了口渴 | 细看像小水晶条 | 老牌子叫莲花
胡椒:
  is: seasoning spicy powder fragrant bottled kitchen edible store
  brings: 黑, 白, 牛排, 喷嚏, 胡辣汤, 研磨, 撒, 暖胃, 去腥, 香料, 做菜, 放, 味道
  says: seasoning=做菜放点提味 | spicy=吃着有点辣 | powder=常磨成粉用 | fragrant=闻着挺香的 | bottled=常装在小瓶里 | kitchen=厨房里常备 | edible=菜里常吃到它 | store=超市能买到
  own: 分黑的和白的 | 闻了想打喷嚏 | 煎牛排要现磨一点 | 猪肚鸡汤全靠它
番茄酱:
  is: seasoning red sour foreign kitchen edible store
  brings: 薯条, 挤, 蘸, 肯德基, 意面, 血, 亨氏, 汉堡, 蛋包饭, 做菜, 放, 味道, 小包
  says: seasoning=拿来调味的 | red=看着红红的 | sour=味道带点酸 | foreign=是国外传来的 | kitchen=我家厨房里有 | edible=这个我挺爱吃 | store=超市能买到
  own: 薯条的搭档 | 快餐店免费给 | 能拿来假装流血 | 蛋包饭上用它画画
芝麻酱:
  is: seasoning sticky fragrant brown north fattening kitchen edible store
  brings: 涮肉, 热干面, 蘸料, 凉皮, 北京, 澥, 二八, 拌, 火锅, 糊嘴, 做菜, 放, 味道
  says: seasoning=拿来调味的 | sticky=稠得挂勺子 | fragrant=闻着特别香 | brown=颜色是褐色的 | north=北方人特别爱 | fattening=热量高得吓人 | kitchen=我家厨房里有 | edible=这个我挺爱吃 | store=超市能买到
  own: 涮羊肉的灵魂 | 用之前得调稀 | 热干面全靠它 | 放久了上面浮层油
芥末:
  is: seasoning spicy green smelly divisive japan edible store
  brings: 呛, 鼻子, 流泪, 刺身, 寿司, 冲, 整蛊, 挤, 天灵盖, 三文鱼, 做菜, 放, 味道
  says: seasoning=拿来调味的 | spicy=一点点就很辣 | green=常见的是绿色 | smelly=味道特别冲 | divisive=有人一口都不碰 | japan=日料店里常见 | edible=这个是能吃的 | store=超市能买到
  own: 直冲天灵盖 | 吃刺身要配 | 像牙膏一样挤出来 | 整人时塞进饼干里
蜂蜜:
  is: sweet sticky yellow bottled edible store
  brings: 熊, 泡水, 花, 采, 润肠, 柚子, 结晶, 巢, 槐花, 勺, 做菜, 放, 味道
  says: sweet=甜得有点齁 | sticky=沾手上黏黏的 | yellow=颜色金黄金黄 | bottled=一般是瓶装的 | edible=这个是能吃的 | store=超市能买到
  own: 狗熊的最爱 | 放很久也不坏 | 得用温水冲 | 是从花里采来的
饺子:
  is: staple filling flour boiled newyear dip north edible
  brings: 包, 醋, 冬至, 韭菜, 擀皮, 硬币, 元宝, 速冻, 猪肉, 年夜饭, 吃, 饱, 香
  says: staple=能当一顿饭 | filling=里面包着馅 | flour=外皮是面做的 | boiled=一般下锅煮 | newyear=过年少不了 | dip=蘸点料更好吃 | north=北方人特别爱 | edible=这个我挺爱吃
  own: 有人往里藏硬币 | 全家一起动手做 | 长得像元宝 | 剩的第二天煎着吃
馄饨:
  is: staple filling flour boiled soup bowl breakfast edible
  brings: 抄手, 云吞, 紫菜, 虾皮, 皮薄, 千里香, 包, 沙县, 鲜肉, 红油, 吃, 饱, 香
  says: staple=能当一顿饭 | filling=里面包着馅 | flour=外皮是面做的 | boiled=一般下锅煮 | soup=连汤一起吃 | bowl=一碗一碗卖 | breakfast=早上常吃这个 | edible=这个我挺爱吃
  own: 各地叫法不一样 | 常配紫菜虾皮 | 皮是方的还特别薄 | 有一种号称千里香
包子:
  is: staple filling flour steamed breakfast white edible
  brings: 褶, 狗不理, 肉, 笼, 豆沙, 打狗, 豆浆, 早点, 土, 发面, 吃, 饱, 香
  says: staple=吃两个就顶饱 | filling=里面是有馅的 | flour=外皮是面做的 | steamed=上锅蒸出来的 | breakfast=早上常吃这个 | white=看着白白胖胖 | edible=我经常吃这个
  own: 顶上有褶 | 拿去打狗回不来 | 天津的特别出名 | 前面加个土就是骂人
馒头:
  is: staple flour steamed white soft north mild cheap edible
  brings: 发面, 咸菜, 没馅, 山东, 争口气, 碱, 啃, 噎, 老干妈, 酵母, 吃, 饱, 香
  says: staple=吃两个就顶饱 | flour=是面粉做的 | steamed=上锅蒸出来的 | white=看着白白胖胖 | soft=捏着软软的 | north=北方人吃得多 | mild=本身没什么味 | cheap=一两块钱就够 | edible=我经常吃这个
  own: 里面什么都没有 | 就咸菜也能吃 | 不蒸它也要争口气 | 炸了蘸炼乳很香
烧卖:
  is: staple filling steamed breakfast small chinese edible
  brings: 糯米, 开口, 内蒙, 羊肉, 早茶, 笼, 石榴, 香菇, 皮薄, 干蒸, 吃, 饱, 香
  says: staple=吃几个就顶饱 | filling=里面包着馅 | steamed=上锅蒸出来的 | breakfast=早上常吃这个 | small=两三口就一个 | chinese=是地道的中式吃食 | edible=这个我挺爱吃
  own: 顶上不封口 | 南边的里面是糯米 | 长得像个小石榴 | 内蒙的是羊肉馅
小笼包:
  is: staple filling steamed flour breakfast dip pork edible
  brings: 汤汁, 上海, 烫嘴, 一屉, 醋, 南翔, 杭州, 蟹粉, 吸, 皮薄, 吃, 饱, 香
  says: staple=能当一顿饭 | filling=里面是有馅的 | steamed=上锅蒸出来的 | flour=外皮是面做的 | breakfast=早上常吃这个 | dip=蘸点醋更好吃 | pork=一般用猪肉 | edible=这个我挺爱吃
  own: 先咬个口再吸 | 按屉卖 | 南翔的很有名 | 招牌上总写着杭州
生煎:
  is: staple filling fried flour pork regional breakfast edible
  brings: 上海, 底脆, 芝麻, 葱花, 汤汁, 平底锅, 爆汁, 小杨, 烫, 醋, 吃, 饱, 香
  says: staple=能当一顿饭 | filling=里面包着馅 | fried=得用油做熟 | flour=外皮是面做的 | pork=一般用猪肉 | regional=江浙沪吃得多 | breakfast=早上常吃这个 | edible=这个我挺爱吃
  own: 底下焦上面软 | 咬一口汤汁会溅出来 | 顶上撒芝麻葱花 | 大平锅里挤得满满的
米饭:
  is: staple rice white grains bowl everyday mild edible
  brings: 电饭煲, 配菜, 南方, 淘, 粒粒, 五常, 盛, 干饭, 锅巴, 焖, 吃, 饱, 香
  says: staple=是正经主食 | rice=原料是稻子 | white=看着白白的 | grains=是一粒一粒的 | bowl=一般用碗盛 | everyday=几乎天天都吃 | mild=本身没什么味 | edible=我经常吃这个
  own: 得配着菜吃 | 粒粒皆辛苦 | 水放少了会夹生 | 底下可能有锅巴
面条:
  is: staple flour long boiled bowl homely edible
  brings: 长寿, 挂, 拉, 吸溜, 卤, 手擀, 生日, 汤, 宽, 坨, 吃, 饱, 香
  says: staple=能当一顿饭 | flour=原料是小麦 | long=长得细细长长 | boiled=一般下锅煮 | bowl=一般用碗盛 | homely=家里经常做 | edible=我经常吃这个
  own: 放久了会坨 | 过生日要来一碗 | 吃起来吸溜吸溜的 | 手擀的更筋道
粥:
  is: boiled bowl breakfast mild hot homely edible
  brings: 稀饭, 皮蛋瘦肉, 养胃, 小米, 熬, 八宝, 咸菜, 腊八, 生病, 稠, 吃, 饱, 香
  says: boiled=得下锅煮才行 | bowl=一般用碗盛 | breakfast=早上常来点 | mild=味道挺清淡 | hot=热乎乎的很舒服 | homely=家里经常做 | edible=我经常吃这个
  own: 生病了就想来点 | 要慢慢熬 | 和尚多了不够分 | 乱起来就成一锅它
蛋炒饭:
  is: staple rice egg stirfry homely yellow edible
  brings: 隔夜, 扬州, 葱花, 火腿, 粒粒分明, 颠勺, 剩, 庾澄庆, 锅气, 简单, 吃, 饱, 香
  says: staple=一份就能吃饱 | rice=主料是大米 | egg=有母鸡一份功劳 | stirfry=得在锅里来回翻 | homely=家里经常做 | yellow=看着金黄金黄 | edible=我经常吃这个
  own: 用隔夜的更好 | 很多人第一个学会的 | 讲究粒粒分明 | 庾澄庆唱过它
方便面:
  is: staple brewed flour packet flavours supper cheap edible
  brings: 泡面, 康师傅, 火车, 调料包, 红烧牛肉, 火腿肠, 桶, 叉子, 三分钟, 统一, 吃, 饱, 香
  says: staple=能对付一顿 | brewed=热水一泡就行 | flour=原料是小麦 | packet=有袋装的卖 | flavours=口味特别多 | supper=半夜饿了就想它 | cheap=几块钱就够 | edible=这个是能吃的
  own: 火车上格外香 | 图片仅供参考 | 捏碎了干吃也香 | 红烧牛肉味最经典
螺蛳粉:
  is: staple smelly spicy soup rice divisive regional edible
  brings: 柳州, 酸笋, 腐竹, 广西, 臭, 嗦, 炸蛋, 花生, 袋装, 室友, 吃, 饱, 香
  says: staple=能当一顿饭 | smelly=老远就闻得到 | spicy=吃着挺辣的 | soup=一般是带汤的 | rice=主料是米做的 | divisive=有人爱死有人嫌 | regional=算是地方特色 | edible=这个我挺爱吃
  own: 煮一次全楼都知道 | 酸笋是灵魂 | 柳州靠它出了名 | 加个炸蛋更过瘾
酸辣粉:
  is: staple sour spicy soup bowl streetfood edible
  brings: 重庆, 红薯, 花生, 醋, 嗦, 红油, 桶, 黄豆, 开胃, 香菜, 吃, 饱, 香
  says: staple=能当一顿饭 | sour=醋放得挺多 | spicy=吃得人直冒汗 | soup=一般是带汤的 | bowl=一碗一碗卖 | streetfood=小吃街上常有 | edible=这个我挺爱吃
  own: 原料是红薯 | 重庆街头常见 | 上面撒一把炸黄豆 | 半透明的，老夹不住
米线:
  is: staple rice soup long bowl slippery boiled edible
  brings: 云南, 过桥, 砂锅, 鸡汤, 嗦, 配菜, 鹌鹑蛋, 小锅, 烫, 蒙自, 吃, 饱, 香
  says: staple=能当一顿饭 | rice=原料是稻子 | soup=一般是带汤的 | long=长得细细长长 | bowl=一碗一碗卖 | slippery=吃着滑溜溜的 | boiled=一般下锅煮 | edible=这个我挺爱吃
  own: 和一座桥有关 | 常用砂锅端上来 | 云南人天天吃 | 配菜一碟碟往汤里倒
热干面:
  is: staple flour breakfast regional bowl streetfood edible
  brings: 武汉, 芝麻酱, 过早, 拌, 萝卜丁, 碱, 蛋酒, 湖北, 噎, 纸碗, 吃, 饱, 香
  says: staple=能当一顿饭 | flour=原料是小麦 | breakfast=早上常吃这个 | regional=算是地方特色 | bowl=一碗一碗卖 | streetfood=路边小摊就有 | edible=这个我挺爱吃
  own: 到手要赶紧拌 | 武汉人的一天从它开始 | 裹满了芝麻酱 | 配碗蛋酒才不噎
炸酱面:
  is: staple flour north salty bowl homely edible
  brings: 北京, 黄瓜丝, 菜码, 拌, 肉丁, 蒜, 地道, 韩国, 黄酱, 胡同, 吃, 饱, 香
  says: staple=能当一顿饭 | flour=原料是小麦 | north=北方人特别爱 | salty=口味偏咸一点 | bowl=一般用碗盛 | homely=家里经常做 | edible=这个我挺爱吃
  own: 菜码很讲究 | 老北京的味道 | 黄瓜丝不能少 | 韩剧里也总吃
兰州拉面:
  is: staple flour soup bowl long regional hot edible
  brings: 牛肉, 毛细, 二细, 清真, 萝卜, 辣子, 西北, 薄, 香菜, 甩, 吃, 饱, 香
  says: staple=能当一顿饭 | flour=原料是小麦 | soup=一般是带汤的 | bowl=一碗一碗卖 | long=长得细细长长 | regional=算是地方特色 | hot=端上来热腾腾的 | edible=我经常吃这个
  own: 可以选粗细 | 肉切得特别薄 | 店多半是青海人开的 | 汤里漂着白萝卜片
凉皮:
  is: staple streetfood spicy regional slippery edible
  brings: 陕西, 面筋, 黄瓜, 辣油, 拌, 麻酱, 肉夹馍, 西安, 醋, 宽, 吃, 饱, 香
  says: staple=能当一顿饭 | streetfood=路边小摊就有 | spicy=放点辣子才香 | regional=算是地方特色 | slippery=吃着滑溜溜的 | edible=这个我挺爱吃
  own: 里面有面筋和黄瓜丝 | 陕西的有名 | 夏天没胃口就想它 | 做它得先洗面
意大利面:
  is: staple flour foreign long boiled dish edible
  brings: 叉子, 番茄, 肉酱, 西餐, 黑椒, 通心粉, 萨莉亚, 卷, 奶油, 盘, 吃, 饱, 香
  says: staple=能当一顿饭 | flour=原料是小麦 | foreign=是国外传来的 | long=多半细细长长 | boiled=得先下锅煮 | dish=餐厅里能点到 | edible=这个我挺爱吃
  own: 用叉子卷着吃 | 西餐厅的常客 | 番茄肉酱味最经典 | 也有螺旋形蝴蝶形的
汉堡:
  is: staple fingerfood foreign fattening takeout round edible
  brings: 麦当劳, 肯德基, 面包, 生菜, 薯条, 可乐, 夹, 套餐, 芝士, 快餐, 吃, 饱, 香
  says: staple=能当一顿饭 | fingerfood=直接拿手抓着吃 | foreign=是国外传来的 | fattening=吃多了长胖 | takeout=经常点它的外卖 | round=一般是圆的 | edible=这个我挺爱吃
  own: 一层叠一层 | 常点套餐 | 德国有个城市同名 | 顶上撒着白芝麻
肉夹馍:
  is: staple fingerfood streetfood regional flour meat chinese edible
  brings: 陕西, 西安, 腊汁, 青椒, 饼, 凉皮, 潼关, 剁, 肥瘦, 卤, 吃, 饱, 香
  says: staple=一个就挺顶饱 | fingerfood=直接拿在手里吃 | streetfood=路边小摊就有 | regional=算是地方特色 | flour=外面是面做的 | meat=吃素的人不碰 | chinese=是地道的中式吃食 | edible=这个我挺爱吃
  own: 名字好像说反了 | 配凉皮正好 | 加不加青椒能吵起来 | 潼关的外皮很酥
三明治:
  is: staple fingerfood foreign store flavours edible
  brings: 吐司, 三角, 火腿, 生菜, 便利店, 夹, 野餐, 赛百味, 鸡蛋, 轻食, 吃, 饱, 香
  says: staple=能对付一顿 | fingerfood=直接拿在手里吃 | foreign=是国外传来的 | store=便利店就有卖 | flavours=口味能自己挑 | edible=我经常吃这个
  own: 常切成尖角 | 野餐爱带 | 两片吐司就能做 | 据说是伯爵打牌想的
披萨:
  is: staple baked round flat foreign fattening takeout edible
  brings: 芝士, 拉丝, 必胜客, 意大利, 寸, 榴莲, 饼, 切块, 卷边, 馅在外, 吃, 饱, 香
  says: staple=能当一顿饭 | baked=是烤出来的 | round=一般是圆的 | flat=整个扁扁的 | foreign=是国外传来的 | fattening=热量高得吓人 | takeout=经常点它的外卖 | edible=这个我挺爱吃
  own: 按寸卖 | 拿起来会拉丝 | 放菠萝会气到老外 | 总有人把边剩下
寿司:
  is: staple rice japan dip small fingerfood edible
  brings: 紫菜, 三文鱼, 芥末, 回转, 卷, 日料, 醋, 酱油, 海苔, 握, 吃, 饱, 香
  says: staple=能当一顿饭 | rice=主料是大米 | japan=日料店里常见 | dip=蘸点料更好吃 | small=一两口就一个 | fingerfood=用手拿着吃也行 | edible=这个我挺爱吃
  own: 会在传送带上转 | 常裹着海苔 | 得用小竹帘来卷 | 按碟子颜色算钱
煎饼果子:
  is: staple streetfood breakfast egg fingerfood north hot edible
  brings: 天津, 薄脆, 摊, 加蛋, 甜面酱, 绿豆, 葱花, 切克闹, 一套, 油条, 吃, 饱, 香
  says: staple=一份就能吃饱 | streetfood=路边小摊就有 | breakfast=早上常吃这个 | egg=做的时候要打蛋 | fingerfood=能拿着边走边吃 | north=北方人特别爱 | hot=趁热吃最香 | edible=这个我挺爱吃
  own: 按套卖 | 现摊现卷 | 天津人自带鸡蛋去买 | 后面常接一句切克闹
手抓饼:
  is: staple streetfood flour fingerfood breakfast oily flat edible
  brings: 加蛋, 加肠, 生菜, 台湾, 千层, 里脊, 番茄酱, 校门口, 煎, 速冻, 吃, 饱, 香
  says: staple=能对付一顿 | streetfood=路边小摊就有 | flour=是面粉做的 | fingerfood=能拿着边走边吃 | breakfast=早上常吃这个 | oily=吃着有点油 | flat=是扁扁的一张 | edible=这个我挺爱吃
  own: 加料能加到很贵 | 一层一层起酥 | 冻的买回家自己煎 | 招牌总说来自台湾
油条:
  is: staple fried flour long breakfast yellow oily edible
  brings: 豆浆, 早点, 老, 秦桧, 蓬松, 两根, 空心, 泡, 酥脆, 摊, 吃, 饱, 香
  says: staple=吃了挺顶饱 | fried=是炸出来的 | flour=是面粉做的 | long=长长的一根 | breakfast=早上常吃这个 | yellow=看着金黄金黄 | oily=吃多了有点腻 | edible=这个我挺爱吃
  own: 两根粘在一起 | 也形容职场老滑头 | 泡进豆浆里最香 | 据说跟秦桧有关
面包:
  is: staple baked soft breakfast foreign store edible
  brings: 吐司, 全麦, 牛奶, 果酱, 切片, 法棍, 酵母, 黄油, 爱情, 店, 吃, 饱, 香
  says: staple=能对付一顿 | baked=是烤出来的 | soft=捏着软软的 | breakfast=早上常吃这个 | foreign=是国外传来的 | store=超市能买到 | edible=我经常吃这个
  own: 常和爱情二选一 | 路过店门口特别香 | 切片抹点果酱 | 有种车也叫这名
粽子:
  is: staple festive rice sticky boiled traditional chinese edible
  brings: 端午, 屈原, 叶, 甜咸, 蛋黄, 绳, 嘉兴, 三角, 龙舟, 蜜枣, 吃, 饱, 香
  says: staple=吃了挺顶饱 | festive=过节的时候吃 | rice=主料是糯米 | sticky=吃着黏黏的 | boiled=一般下锅煮 | traditional=老一辈传下来的 | chinese=是地道的中式吃食 | edible=这个我挺爱吃
  own: 要先解绳 | 南北为甜咸吵架 | 外面裹着叶片 | 嘉兴的特别有名
汤圆:
  is: staple festive sticky filling round boiled sweet white edible
  brings: 元宵, 黑芝麻, 团圆, 糯米, 花生, 宁波, 流心, 浮, 勺, 酒酿, 吃, 饱, 香
  says: staple=吃几个就顶饱 | festive=过节的时候吃 | sticky=吃着黏黏的 | filling=里面包着馅 | round=一个个像小球 | boiled=一般下锅煮 | sweet=多半是甜的 | white=看着白白胖胖 | edible=这个我挺爱吃
  own: 熟了会浮起来 | 咬开会流心 | 黑芝麻的最经典 | 宁波的很有名
年糕:
  is: staple sticky rice white newyear chewy soft edible
  brings: 韩式, 炒, 高, 打, 糯米, 宁波, 排骨, 部队锅, 片, 红糖, 吃, 饱, 香
  says: staple=吃了挺顶饱 | sticky=吃着黏黏的 | rice=是米做出来的 | white=多半白白的 | newyear=春节常吃这个 | chewy=挺有嚼劲的 | soft=热的时候软软的 | edible=这个我挺爱吃
  own: 寓意步步高 | 是捶打出来的 | 韩国人用辣酱炒 | 跟螃蟹一起炒很鲜
火锅:
  is: dish party spicy hot dip boiled winter edible
  brings: 涮, 毛肚, 海底捞, 鸳鸯, 重庆, 肥牛, 底料, 九宫格, 油碟, 一身味, 好吃, 香, 馋
  says: dish=下馆子常吃它 | party=人多吃着才热闹 | spicy=我爱吃辣的那种 | hot=吃着热气腾腾 | dip=蘸料很重要 | boiled=东西得煮熟了吃 | winter=天一冷就想吃 | edible=这个我挺爱吃
  own: 吃完一身味 | 边煮边吃 | 点鸳鸯是最后的让步 | 中途总得喊人加汤
麻辣烫:
  is: spicy soup boiled bowl takeout streetfood byweight edible
  brings: 杨国福, 张亮, 夹子, 自选, 称重, 丸子, 麻酱, 盆, 宽粉, 六块, 好吃, 香, 馋
  says: spicy=吃得人直冒汗 | soup=一般是带汤的 | boiled=东西得煮熟了吃 | bowl=一人一大碗 | takeout=经常点它的外卖 | streetfood=小吃街上常有 | byweight=按分量算钱 | edible=这个我挺爱吃
  own: 自己拿夹子挑 | 一不小心就拿多 | 两家连锁都是人名 | 甘肃天水靠它火了
烧烤:
  is: skewer baked supper party streetfood oily edible
  brings: 撸串, 啤酒, 孜然, 炭, 淄博, 烟, 大排档, 羊肉, 夏天, 腰子, 好吃, 香, 馋
  says: skewer=多半穿在签子上 | baked=得架在火上做 | supper=当夜宵正好 | party=人多吃着才热闹 | streetfood=路边小摊就有 | oily=吃着有点油 | edible=这个我挺爱吃
  own: 配啤酒最好 | 烟熏火燎的 | 淄博靠它火了一把 | 孜然得多撒点
关东煮:
  is: skewer soup hot japan boiled winter edible
  brings: 便利店, 萝卜, 丸子, 格子, 魔芋, 纸杯, 罗森, 福袋, 海带, 全家, 好吃, 香, 馋
  says: skewer=多半穿在签子上 | soup=汤也挺好喝 | hot=吃着热乎乎的 | japan=是日本传来的 | boiled=一直在锅里咕嘟 | winter=天一冷就想吃 | edible=这个我挺爱吃
  own: 便利店柜台边有 | 泡在格子里 | 白萝卜是必点的 | 装在纸杯里端着走
烤鸭:
  is: dish meat baked oily regional dip edible
  brings: 北京, 全聚德, 片, 卷饼, 葱丝, 甜面酱, 皮, 架, 挂炉, 黄瓜, 好吃, 香, 馋
  says: dish=饭馆里的硬菜 | meat=是个大荤菜 | baked=从炉子里出来的 | oily=吃多了有点腻 | regional=算是地方特色 | dip=蘸点酱更好吃 | edible=这个我挺爱吃
  own: 师傅现场片 | 用薄饼卷着吃 | 剩的架子还能熬汤 | 去北京总得吃一回
炸鸡:
  is: dish meat fried crisp fattening takeout fingerfood edible
  brings: 肯德基, 啤酒, 韩式, 全家桶, 翅, 腿, 裹粉, 星期四, 可乐, 酥, 好吃, 香, 馋
  says: dish=快餐店里能点 | meat=吃素的人不碰 | fried=得下油锅才行 | crisp=外皮脆脆的 | fattening=热量高得吓人 | takeout=经常点它的外卖 | fingerfood=直接拿手抓着吃 | edible=这个我挺爱吃
  own: 韩剧里配啤酒 | 可以按桶买 | 隔壁小孩都馋哭了 | 蜂蜜芥末酱很搭
红烧肉:
  is: dish meat pork stewed oily withrice homely edible
  brings: 五花, 肥而不腻, 糖色, 东坡, 入口即化, 酱油, 块, 冰糖, 毛氏, 肥瘦, 好吃, 香, 馋
  says: dish=饭馆里能点到 | meat=是个大荤菜 | pork=材料是猪身上的 | stewed=得小火慢慢炖 | oily=吃多了有点腻 | withrice=特别下米饭 | homely=家里经常做 | edible=这个我挺爱吃
  own: 肥瘦相间最好 | 要先炒糖色 | 方方一块，入口即化 | 有一派姓毛
糖醋排骨:
  is: dish meat pork sweet sour bones homely edible
  brings: 酸甜, 芝麻, 小排, 收汁, 上海, 啃, 冰糖, 酱色, 小孩, 硬菜, 好吃, 香, 馋
  says: dish=饭馆里能点到 | meat=是个大荤菜 | pork=材料是猪身上的 | sweet=口味是偏甜的 | sour=味道带点酸 | bones=吃的时候得啃 | homely=家里经常做 | edible=这个我挺爱吃
  own: 出锅撒点白芝麻 | 最后要收汁 | 上海人当凉菜吃 | 调料口诀是一二三四五
回锅肉:
  is: dish meat pork spicy stirfry withrice oily edible
  brings: 川菜, 蒜苗, 豆瓣酱, 五花, 灯盏, 青椒, 两次, 片, 四川, 盖饭, 好吃, 香, 馋
  says: dish=饭馆里能点到 | meat=是个大荤菜 | pork=材料是猪身上的 | spicy=吃着有点辣 | stirfry=是炒出来的 | withrice=特别下米饭 | oily=油水挺足的 | edible=这个我挺爱吃
  own: 先煮再炒 | 蒜苗是标配 | 少不了郫县豆瓣 | 薄片要煸到卷起来
宫保鸡丁:
  is: dish meat stirfry withrice spicy chinese edible
  brings: 花生, 川菜, 葱段, 老外, 盖饭, 荔枝味, 黄瓜, 干辣椒, 官名, 胸肉, 好吃, 香, 馋
  says: dish=饭馆里能点到 | meat=算是个荤菜 | stirfry=是炒出来的 | withrice=特别下米饭 | spicy=吃着有点辣 | chinese=是地道的中餐 | edible=这个我挺爱吃
  own: 里面有花生米 | 老外也爱点 | 名字来自一个官衔 | 菜单上老被写成爆
鱼香肉丝:
  is: dish meat pork stirfry withrice edible
  brings: 木耳, 胡萝卜, 川菜, 盖饭, 泡椒, 笋, 食堂, 老婆饼, 勾芡, 好吃, 香, 馋, 没有鱼
  says: dish=饭馆里能点到 | meat=算是个荤菜 | pork=材料是猪身上的 | stirfry=是炒出来的 | withrice=特别下米饭 | edible=这个我挺爱吃
  own: 名字有点骗人 | 有木耳和笋 | 酸甜辣都占一点 | 食堂版全是胡萝卜
麻婆豆腐:
  is: dish bean spicy withrice hot edible
  brings: 川菜, 花椒, 肉末, 成都, 拌饭, 豆瓣, 嫩, 勺, 勾芡, 陈, 好吃, 香, 馋
  says: dish=饭馆里能点到 | bean=主料跟千张是一家 | spicy=吃着挺辣的 | withrice=特别下米饭 | hot=刚上桌特别烫 | edible=这个我挺爱吃
  own: 得用勺舀 | 名字来自一位老板娘 | 出锅要撒花椒面 | 日本人特别迷它
酸菜鱼:
  is: dish sour spicy soup withrice meat hot edible
  brings: 太二, 片, 川菜, 老坛, 黑鱼, 刺, 盆, 泡椒, 泼油, 嫩, 好吃, 香, 馋
  says: dish=饭馆里能点到 | sour=那股味很开胃 | spicy=吃着有点辣 | soup=汤汤水水一大盆 | withrice=特别下米饭 | meat=吃素的人不碰 | hot=端上来热腾腾的 | edible=这个我挺爱吃
  own: 配料比主角还抢手 | 片得薄薄的 | 配料得是老坛的 | 谐音梗说人很多余
锅包肉:
  is: dish meat pork fried sweet sour north edible
  brings: 东北, 哈尔滨, 里脊, 酥脆, 呛, 挂糊, 金黄, 番茄酱, 大片, 硬菜, 好吃, 香, 馋
  says: dish=饭馆里能点到 | meat=是个大荤菜 | pork=材料是猪身上的 | fried=得用油炸过 | sweet=口味是偏甜的 | sour=味道带点酸 | north=北方人特别爱 | edible=这个我挺爱吃
  own: 东北馆子必点 | 第一口有点呛 | 放不放番茄酱能吵架 | 老家在哈尔滨
牛排:
  is: dish meat foreign pricey protein edible
  brings: 几分熟, 刀叉, 西餐, 黑椒, 红酒, 菲力, 煎, 西冷, 铁板, 血水, 好吃, 香, 馋
  says: dish=餐厅里能点到 | meat=是个大荤菜 | foreign=是国外传来的 | pricey=好点的可不便宜 | protein=蛋白质挺多 | edible=这个我挺爱吃
  own: 会问你要几分熟 | 得用刀叉 | 常浇黑椒汁 | 分西冷和菲力
小龙虾:
  is: dish shell red spicy supper summer edible
  brings: 十三香, 啤酒, 手套, 剥, 盱眙, 潜江, 蒜蓉, 钳子, 盆, 麻辣, 好吃, 香, 馋
  says: dish=饭馆里能点到 | shell=得剥了壳吃 | red=熟了红通通的 | spicy=我爱吃辣的那种 | supper=当夜宵正好 | summer=天一热就想吃 | edible=这个我挺爱吃
  own: 要戴手套吃 | 壳比肉多 | 吃它没法玩手机 | 十三香的很经典
大闸蟹:
  is: dish shell steamed autumn pricey umami aquatic edible
  brings: 阳澄湖, 黄, 公母, 绑, 姜醋, 横着走, 中秋, 膏, 钳子, 券, 好吃, 香, 馋
  says: dish=算是一道硬菜 | shell=得剥了壳吃 | steamed=清蒸就很好 | autumn=秋天吃正合适 | pricey=好点的可不便宜 | umami=味道特别鲜 | aquatic=是水里养的 | edible=这个我挺爱吃
  own: 绑着卖，分公母 | 秋天送礼送券 | 都说自己是阳澄湖的 | 就图那一口黄
生蚝:
  is: dish shell sea umami supper protein edible
  brings: 蒜蓉, 烤, 牡蛎, 湛江, 撬, 粉丝, 一打, 柠檬, 于勒, 好吃, 香, 馋, 加油站
  says: dish=饭馆里能点到 | shell=外面有层硬壳 | sea=是海里来的 | umami=味道特别鲜 | supper=当夜宵正好 | protein=蛋白质挺多 | edible=这个我挺爱吃
  own: 常铺满蒜蓉 | 按打卖 | 号称男人的加油站 | 于勒叔叔在船上撬它
羊肉串:
  is: meat skewer baked streetfood supper oily fragrant edible
  brings: 孜然, 新疆, 炭, 撸, 红柳, 膻, 啤酒, 肥瘦, 辣椒面, 签, 肉, 好吃, 香
  says: meat=吃素的人不碰 | skewer=是穿在签子上的 | baked=是烤出来的 | streetfood=路边小摊就有 | supper=当夜宵正好 | oily=滋滋往外冒油 | fragrant=闻着特别香 | edible=这个我挺爱吃
  own: 孜然是灵魂 | 新疆的最正宗 | 讲究的用红柳枝 | 陈佩斯小品里卖过
香肠:
  is: meat pork long salty steamed oily store edible
  brings: 灌, 腊, 广式, 川味, 肠衣, 切片, 嘴, 煲仔饭, 晒, 烤, 肉, 好吃, 香
  says: meat=吃素的人不碰 | pork=一般用猪肉 | long=是长条形的 | salty=吃着有点咸 | steamed=蒸一蒸就能吃 | oily=油水挺足的 | store=超市能买到 | edible=这个我挺爱吃
  own: 是灌出来的 | 能形容厚嘴唇 | 川味的辣广味的甜 | 一节一节挂着晾
腊肉:
  is: meat pork salty newyear stirfry withrice south edible
  brings: 熏, 湖南, 挂, 腌, 蒜苗, 风干, 四川, 柴火, 年货, 笋, 肉, 好吃, 香
  says: meat=吃素的人不碰 | pork=材料是猪身上的 | salty=吃着挺咸的 | newyear=过年常吃这个 | stirfry=炒着吃很香 | withrice=特别下米饭 | south=南方人做得多 | edible=这个我挺爱吃
  own: 挂在房梁上 | 能放大半年 | 被烟熏得黑乎乎 | 切片后肥的透亮
火腿肠:
  is: meat long packet cheap snack store edible
  brings: 泡面, 双汇, 王中王, 淀粉, 咬开, 红皮, 烤, 炒饭, 喂狗, 铁环, 肉, 好吃, 香
  says: meat=吃素的人不碰 | long=是长条形的 | packet=一袋一袋卖 | cheap=一两块钱就够 | snack=嘴馋了来一点 | store=超市能买到 | edible=这个我挺爱吃
  own: 泡面的搭档 | 包装得用牙咬 | 常被拿去喂流浪狗 | 总穿一身红塑料皮
鸡爪:
  is: meat bones snack fingerfood chewy supper edible
  brings: 泡椒, 凤, 啃, 无骨, 柠檬, 虎皮, 卤, 指甲, 胶原, 追剧, 肉, 好吃, 香
  says: meat=吃素的人不碰 | bones=边吃边吐骨头 | snack=嘴馋了来一点 | fingerfood=直接上手啃 | chewy=挺有嚼劲的 | supper=当夜宵正好 | edible=这个我挺爱吃
  own: 有人专买去骨的 | 泡椒味很经典 | 下锅前得剪指甲 | 早茶里的又软又烂
鸭脖:
  is: meat bones snack fingerfood spicy long supper edible
  brings: 周黑鸭, 绝味, 武汉, 卤, 啃, 一节, 手套, 甜辣, 啤酒, 追剧, 肉, 好吃, 香
  says: meat=吃素的人不碰 | bones=边吃边吐骨头 | snack=嘴馋了来一点 | fingerfood=直接上手啃 | spicy=越吃越觉得辣 | long=整根是长条的 | supper=当夜宵正好 | edible=这个我挺爱吃
  own: 肉不多，图个啃 | 武汉的出名 | 店员会帮你剁成段 | 常跟锁骨一起买
猪蹄:
  is: meat pork bones stewed oily chewy dish edible
  brings: 胶原蛋白, 啃, 黄豆, 卤, 烤, 下奶, 大, 渣男, 美容, 软糯, 肉, 好吃, 香
  says: meat=是个大荤菜 | pork=二师兄身上来的 | bones=边吃边吐骨头 | stewed=得小火慢慢炖 | oily=吃多了有点腻 | chewy=挺有嚼劲的 | dish=饭馆里能点到 | edible=这个我挺爱吃
  own: 据说能美容 | 也用来骂男人 | 常跟黄豆一锅 | 啃完嘴唇都粘住
毛肚:
  is: meat hotpot crisp dip dish edible
  brings: 七上八下, 牛胃, 涮, 重庆, 十五秒, 油碟, 千层, 黑, 小刺, 必点, 肉, 好吃, 香
  says: meat=吃素的人不碰 | hotpot=涮火锅必点 | crisp=嚼着脆脆的 | dip=蘸点料更好吃 | dish=饭馆里能点到 | edible=这个我挺爱吃
  own: 讲究七上八下 | 烫久了就老 | 其实是牛的胃 | 看着像块灰抹布
鸡蛋:
  is: edible protein shell breakfast boiled stirfry fragile market
  brings: 黄, 清, 母鸡, 煎, 西红柿, 羹, 篮子, 骨头, 石头, 打, 吃, 好吃, 味道
  says: edible=我经常吃这个 | protein=健身的人靠它长肌肉 | shell=外面有层壳 | breakfast=早上常吃这个 | boiled=煮一煮就能吃 | stirfry=炒着吃很香 | fragile=一摔就完了 | market=菜市场肯定有
  own: 别放在一个篮子里 | 先有谁吵不清 | 大爷大妈排队去领 | 有人爱在里面挑骨头
皮蛋:
  is: edible egg shell black divisive salad chinese
  brings: 松花, 瘦肉粥, 豆腐, 老外, 溏心, 鸭, 碱, 擂椒, 凉菜, 腌, 吃, 好吃, 味道
  says: edible=这个是能吃的 | egg=原本是鸭子下的 | shell=得剥了壳吃 | black=看着黑乎乎的 | divisive=有人一口都不碰 | salad=凉拌很好吃 | chinese=是地道的中式吃食
  own: 老外觉得很可怕 | 常跟瘦肉一起熬粥 | 上面有松枝样的花纹 | 和烧椒擂一块儿很香
茶叶蛋:
  is: edible egg shell brown boiled breakfast salty cheap
  brings: 卤, 裂纹, 入味, 便利店, 吃不起, 五香, 早点, 锅, 剥, 炫富, 吃, 好吃, 味道
  says: edible=我经常吃这个 | egg=有母鸡一份功劳 | shell=得剥了壳吃 | brown=颜色是褐色的 | boiled=得在锅里煮好久 | breakfast=早上常吃这个 | salty=吃着有点咸 | cheap=一两块钱就够
  own: 裂得越多越入味 | 曾被调侃吃不起 | 便利店总泡着一锅 | 剥开有大理石花纹
臭豆腐:
  is: edible smelly streetfood fried bean divisive square
  brings: 长沙, 闻, 绍兴, 汤汁, 夜市, 发酵, 香菜, 王致和, 签, 外酥, 吃, 好吃, 味道
  says: edible=这个是能吃的 | smelly=老远就闻得到 | streetfood=路边小摊就有 | fried=一般是炸的 | bean=跟千张算一家 | divisive=有人爱死有人嫌 | square=一块块方方的
  own: 闻着和吃着两回事 | 长沙的有名 | 戳个洞往里灌汤汁 | 黑色的那种最出名
烤冷面:
  is: edible streetfood north egg supper hot
  brings: 东北, 铁板, 洋葱, 加肠, 香菜, 纸碗, 签子, 刷酱, 夜市, 切段, 吃, 好吃, 味道
  says: edible=这个我挺爱吃 | streetfood=路边小摊就有 | north=北方人特别爱 | egg=做的时候要打蛋 | supper=当夜宵正好 | hot=趁热吃最香
  own: 在铁板上做 | 东北夜市来的 | 卷好切段用签子扎 | 要多放糖醋和洋葱
豆腐脑:
  is: edible bean soft breakfast bowl white slippery hot
  brings: 甜咸, 卤, 豆花, 油条, 嫩, 勺, 南北, 香菜, 早点, 糖, 吃, 好吃, 味道
  says: edible=这个我挺爱吃 | bean=跟千张算一家 | soft=软得不用嚼 | breakfast=早上常吃这个 | bowl=一碗一碗卖 | white=看着白白的 | slippery=吃着滑溜溜的 | hot=吃着热乎乎的
  own: 甜党咸党吵不停 | 要浇一勺卤 | 从大桶里一片片舀 | 配根油条正好
榨菜:
  is: edible salty crisp packet cheap withrice veg store
  brings: 涪陵, 乌江, 粥, 咸菜, 泡面, 电子, 肉丝, 腌, 馒头, 丝, 吃, 好吃, 味道
  says: edible=我经常吃这个 | salty=吃着挺咸的 | crisp=嚼着脆脆的 | packet=一袋一袋卖 | cheap=两三块钱就够 | withrice=特别下米饭 | veg=是素的，不是荤的 | store=超市能买到
  own: 配白粥正好 | 下饭的剧也这么叫 | 涪陵的最有名 | 常跟肉丝一起下面
泡菜:
  is: edible sour spicy crisp withrice veg regional salty
  brings: 韩国, 坛子, 四川, 腌, 白菜, 发酵, 五花肉, 萝卜, 汤, 思密达, 吃, 好吃, 味道
  says: edible=这个我挺爱吃 | sour=味道带点酸 | spicy=吃着有点辣 | crisp=嚼着脆脆的 | withrice=特别下米饭 | veg=是素的，不是荤的 | regional=各地做法不一样 | salty=吃着有点咸
  own: 在坛子里待过 | 韩国人顿顿有 | 沾了油容易坏 | 四川馆子常免费送
沙拉:
  is: edible raw healthy cold foreign mild
  brings: 减肥, 轻食, 草, 酱, 生菜, 鸡胸, 拌, 凯撒, 水果, 油醋, 吃, 好吃, 味道
  says: edible=这个是能吃的 | raw=不用开火就能做 | healthy=吃着挺健康 | cold=吃着是凉的 | foreign=是国外传来的 | mild=味道挺清淡
  own: 被叫作吃草 | 热量全在酱里 | 减肥的人天天吃 | 有一款叫凯撒
瓜子:
  is: snack shell grains addictive newyear tiny dry edible store
  brings: 嗑, 向日葵, 洽洽, 脸, 聊天, 五香, 门牙, 焦糖, 皮, 看戏, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | shell=壳是不吃的 | grains=是一粒一粒的 | addictive=一吃就停不下来 | newyear=过年家家都摆 | tiny=个头特别小 | dry=吃多了口干 | edible=这个我挺爱吃 | store=超市能买到
  own: 聊天看戏必备 | 也是一种脸型 | 吃多了门牙有豁口 | 是向日葵结的
花生:
  is: snack shell grains underground fragrant cheap edible store
  brings: 下酒, 油, 米, 麻屋子, 红衣, 酱, 过敏, 毛豆, 酒鬼, 水煮, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | shell=得剥了壳吃 | grains=是一粒一粒的 | underground=从土里刨出来的 | fragrant=炒熟了特别香 | cheap=几块钱买不少 | edible=这个我挺爱吃 | store=超市能买到
  own: 下酒的老搭档 | 麻屋子红帐子 | 能拿来榨油 | 许地山写过它
核桃:
  is: snack shell hard healthy ontree brown round edible store
  brings: 补脑, 盘, 夹, 门, 文玩, 纸皮, 仁, 六个, 砸, 坚果, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | shell=得去了壳吃 | hard=外面特别硬 | healthy=都说很有营养 | ontree=是树上结的 | brown=颜色是褐色的 | round=长得圆圆的 | edible=这个我挺爱吃 | store=超市能买到
  own: 据说补脑 | 大爷爱在手里盘 | 有人用门夹它 | 有种号称纸皮的
开心果:
  is: snack shell grains dry edible store
  brings: 坚果, 裂口, 年货, 笑, 剥, 盐焗, 仁, 逗, 白壳, 松鼠, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | shell=得剥了壳吃 | grains=是一颗一颗的 | dry=吃着干干的 | edible=这个我挺爱吃 | store=超市能买到
  own: 壳总咧着嘴 | 也形容会逗乐的人 | 里面的仁是绿的 | 过年总最先被挑光
栗子:
  is: snack shell sweet autumn brown ontree byweight edible
  brings: 糖炒, 板, 刺, 烧鸡, 糯, 迁西, 火中, 纸袋, 热, 包装, 嘴馋, 好吃, 举个
  says: snack=嘴馋了来一点 | shell=得剥了壳吃 | sweet=熟了甜甜的 | autumn=秋天吃正合适 | brown=外面是褐色的 | ontree=是树上结的 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 街边用大锅炒 | 打比方时会举一个 | 没摘时像个小刺猬 | 跟鸡一起烧很香
薯片:
  is: snack crisp flat packet flavours fattening addictive edible store
  brings: 乐事, 土豆, 空气, 黄瓜味, 膨化, 追剧, 原味, 桶, 咔嚓, 番茄, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | crisp=咬一口嘎嘣脆 | flat=又扁又薄的 | packet=一袋一袋卖 | flavours=口味特别多 | fattening=吃多了长胖 | addictive=一吃就停不下来 | edible=这个我挺爱吃 | store=超市能买到
  own: 半袋都是空气 | 吃完想嘬手指 | 黄瓜味的有人超爱 | 桶装的手伸不到底
薯条:
  is: snack fried long yellow dip fattening kids fingerfood edible
  brings: 番茄酱, 麦当劳, 土豆, 汉堡, 码头, 海鸥, 盐, 软, 套餐, 快餐, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | fried=是炸出来的 | long=长得细细长长 | yellow=看着金黄金黄 | dip=蘸点酱更好吃 | fattening=吃多了长胖 | kids=小孩特别爱吃 | fingerfood=直接用手捏着吃 | edible=这个我挺爱吃
  own: 放凉就软了 | 海鸥也惦记 | 汉堡套餐里总有它 | 分大份中份小份
辣条:
  is: snack spicy oily packet childhood cheap chewy edible store
  brings: 卫龙, 五毛, 小卖部, 面筋, 垃圾食品, 压惊, 红油, 平江, 偷吃, 撕, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | spicy=吃得人直吸气 | oily=吃完一手油 | packet=一袋一袋卖 | childhood=小时候总买 | cheap=花不了几个钱 | chewy=挺有嚼劲的 | edible=这个我挺爱吃 | store=超市能买到
  own: 当年五毛一包 | 家长不让吃 | 一拆开全班来要 | 看着像肉其实是面
饼干:
  is: snack crisp baked dry packet flavours edible store
  brings: 奥利奥, 曲奇, 苏打, 夹心, 牛奶, 渣, 压缩, 铁盒, 泡, 垫肚子, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | crisp=咬着脆脆的 | baked=是烤出来的 | dry=吃多了得喝水 | packet=一袋一袋卖 | flavours=口味特别多 | edible=这个我挺爱吃 | store=超市能买到
  own: 吃的时候掉渣 | 受潮就不好吃 | 有种压缩的特顶饿 | 夹心的先扭一扭
爆米花:
  is: snack crisp sweet fragrant lightweight grains fingerfood edible store
  brings: 电影院, 玉米, 桶, 焦糖, 可乐, 砰, 奶油, 膨胀, 微波炉, 大炮, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | crisp=咬着脆脆的 | sweet=多半是甜的 | fragrant=闻着特别香 | lightweight=一大份也没多重 | grains=是一颗一颗的 | fingerfood=直接拿手抓着吃 | edible=这个我挺爱吃 | store=超市能买到
  own: 看电影的标配 | 出锅时砰一声 | 桶底总剩几粒硬的 | 焦糖味的最抢手
巧克力:
  is: snack sweet brown gift couple fattening foreign edible store
  brings: 德芙, 情人节, 可可, 黑, 丝滑, 化, 苦, 费列罗, 狗, 块, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | sweet=多半是甜的 | brown=多半是棕色的 | gift=拿来送人挺合适 | couple=情侣之间爱送 | fattening=吃多了长胖 | foreign=是国外传来的 | edible=这个我挺爱吃 | store=超市能买到
  own: 放兜里会化 | 狗不能吃 | 越纯的越苦 | 广告总说很丝滑
棒棒糖:
  is: snack sweet skewer kids hard flavours colourful edible store
  brings: 舔, 真知棒, 阿尔卑斯, 含, 蛀牙, 哄, 叼, 不二家, 圆, 波板, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一个 | sweet=吃着甜甜的 | skewer=下面有根棍儿 | kids=小孩特别爱吃 | hard=咬着硬邦邦的 | flavours=口味特别多 | colourful=什么颜色都有 | edible=这个我挺爱吃 | store=超市能买到
  own: 能叼着装酷 | 可以舔很久 | 含着腮帮子鼓个包 | 收银台边插着一堆
棉花糖:
  is: snack sweet soft white kids lightweight sticky edible store
  brings: 云, 蓬松, 转, 丝, 化, 游乐园, 烤, 竹签, 糊脸, 一大团, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一个 | sweet=吃着甜甜的 | soft=捏着软软的 | white=白色的最常见 | kids=小孩特别爱吃 | lightweight=轻得没分量 | sticky=沾手上黏黏的 | edible=这个我挺爱吃 | store=超市能买到
  own: 像一朵云 | 入口就没了 | 拿根签子越转越大 | 露营时有人烤着吃
口香糖:
  is: chewy sticky flavours carry small edible store
  brings: 嚼, 绿箭, 益达, 薄荷, 吹泡泡, 口气, 吐, 鞋底, 炫迈, 收银台, 包装, 嘴馋, 好吃
  says: chewy=得一直嚼着 | sticky=粘上了不好弄 | flavours=有好几种味道 | carry=兜里常揣着 | small=就那么一小块 | edible=是往嘴里放的 | store=超市能买到
  own: 不能咽下去 | 踩到很烦 | 吃完蒜赶紧来一片 | 新加坡不让随便卖
果冻:
  is: snack sweet slippery clear kids flavours elastic edible store
  brings: 喜之郎, 吸, q弹, 撕, 噎, 椰果, 杯, 晃, 蒟蒻, 包装, 嘴馋, 好吃, 太空人
  says: snack=嘴馋了来一个 | sweet=吃着甜甜的 | slippery=吃着滑溜溜的 | clear=看着是透亮的 | kids=小孩特别爱吃 | flavours=口味特别多 | elastic=口感弹弹的 | edible=这个我挺爱吃 | store=超市能买到
  own: 撕盖容易溅出水 | 晃起来一抖一抖 | 广告里长大要当太空人 | 有的是吸着吃的
糖葫芦:
  is: snack skewer sweet sour red winter childhood streetfood edible
  brings: 山楂, 冰糖, 北京, 草莓, 糯米纸, 庙会, 粘牙, 吆喝, 脆, 串, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一个 | skewer=是穿在签子上的 | sweet=外面甜甜的 | sour=里面带点酸 | red=看着红通通的 | winter=冬天卖得多 | childhood=小时候总缠着买 | streetfood=路边就有人卖 | edible=这个我挺爱吃
  own: 外面裹一层亮壳 | 插在草把子上卖 | 最正宗的得用山楂 | 外面常贴层糯米纸
麻花:
  is: snack fried crisp flour long oily edible store
  brings: 天津, 十八街, 拧, 辫子, 开心, 硬, 芝麻, 缠, 酥, 股, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | fried=是炸出来的 | crisp=咬一口嘎嘣脆 | flour=是面粉做的 | long=是长条形的 | oily=吃着有点油 | edible=这个我挺爱吃 | store=超市能买到
  own: 拧成一股 | 也是一种辫子 | 去天津常带一盒 | 沈腾的剧团带这名
牛肉干:
  is: snack meat chewy dry pricey packet protein edible store
  brings: 内蒙, 风干, 腮帮子, 五香, 塞牙, 撕, 特产, 草原, 粒, 硬, 包装, 嘴馋, 好吃
  says: snack=嘴馋了来一点 | meat=吃素的人不碰 | chewy=特别有嚼劲 | dry=没什么水分 | pricey=一点点就挺贵 | packet=一袋一袋卖 | protein=蛋白质挺多 | edible=这个我挺爱吃 | store=超市能买到
  own: 嚼得腮帮子疼 | 去内蒙会带 | 能撕成一丝一丝 | 好几斤才出一斤
蛋糕:
  is: dessert milk soft baked egg flavours sweet edible fattening
  brings: 生日, 蜡烛, 奶油, 许愿, 切, 寸, 慕斯, 抹脸, 芝士, 好利来, 甜, 好吃, 腻
  says: dessert=甜品店里常有 | milk=奶味挺重的 | soft=吃着软软的 | baked=多半要进烤箱 | egg=有母鸡一份功劳 | flavours=口味特别多 | sweet=吃着甜甜的 | edible=这个我挺爱吃 | fattening=吃多了长胖
  own: 吃之前先许愿 | 按寸订 | 常被抹到脸上 | 买它还送纸皇冠
冰淇淋:
  is: dessert cold milk summer flavours kids sweet edible fattening
  brings: 甜筒, 化, 球, 半价, 哈根达斯, 舔, 香草, 圣代, 勺, dq, 甜, 好吃, 腻
  says: dessert=饭后想来一个 | cold=吃着凉凉的 | milk=奶味挺重的 | summer=天一热就想吃 | flavours=口味特别多 | kids=小孩特别爱吃 | sweet=吃着甜甜的 | edible=这个我挺爱吃 | fattening=吃多了长胖
  own: 第二个半价 | 可以挖成球 | 底下的脆筒也能吃 | 土耳其人卖它爱逗人
雪糕:
  is: dessert cold milk summer skewer flavours store sweet edible fattening
  brings: 刺客, 冰柜, 棍, 化, 巧乐兹, 批发, 舔, 钟薛高, 脆皮, 冰棍, 甜, 好吃, 腻
  says: dessert=饭后想来一个 | cold=吃着冰冰的 | milk=奶味挺重的 | summer=天一热就想吃 | skewer=下面有根棍儿 | flavours=口味特别多 | store=超市能买到 | sweet=吃着甜甜的 | edible=这个我挺爱吃 | fattening=吃多了长胖
  own: 有的贵得像刺客 | 夏天成箱批发 | 东北冬天摆地上卖 | 景区爱做成文创款
蛋挞:
  is: dessert baked egg milk yellow round sweet edible fattening
  brings: 葡式, 肯德基, 酥皮, 锡纸, 澳门, 焦, 嫩, 掉渣, 烤箱, 一盒, 甜, 好吃, 腻
  says: dessert=甜品店里常有 | baked=是烤出来的 | egg=有母鸡一份功劳 | milk=奶味挺重的 | yellow=看着金黄金黄 | round=一般是圆的 | sweet=吃着甜甜的 | edible=这个我挺爱吃 | fattening=吃多了长胖
  own: 底下垫着锡纸 | 外酥里嫩 | 分葡式和港式 | 顶上有几块焦斑
月饼:
  is: festive filling round gift baked traditional sweet edible fattening
  brings: 中秋, 五仁, 蛋黄, 莲蓉, 礼盒, 团圆, 冰皮, 豆沙, 花纹, 广式, 甜, 好吃, 腻
  says: festive=过节的时候吃 | filling=里面包着馅 | round=一般是圆的 | gift=常被拿来送礼 | baked=是烤出来的 | traditional=老一辈传下来的 | sweet=多半是甜的 | edible=这个是能吃的 | fattening=热量高得吓人
  own: 盒子比内容贵 | 五仁的最有争议 | 莲蓉蛋黄的最经典 | 节一过就打折
甜甜圈:
  is: dessert ring fried foreign soft sweet edible fattening
  brings: 洞, 糖霜, 美国, 警察, 巧克力, 游泳圈, 糖针, 面包, 辛普森, 环, 甜, 好吃, 腻
  says: dessert=面包店里常有 | ring=形状是个环 | fried=多半是炸的 | foreign=是国外传来的 | soft=吃着软软的 | sweet=糖放得特别多 | edible=这个我挺爱吃 | fattening=热量高得吓人
  own: 中间有个洞 | 美剧里警察爱吃 | 上面撒着彩色糖针 | 辛普森爸爸的最爱
布丁:
  is: dessert soft milk egg yellow small sweet edible fattening
  brings: 焦糖, 勺, q弹, 奶茶, 小料, 芒果, 杯, 晃, 冷藏, 嫩, 甜, 好吃, 腻
  says: dessert=甜品店里常有 | soft=软得不用嚼 | milk=奶味挺重的 | egg=做它常要用鸡蛋 | yellow=多半是淡黄色 | small=就那么一小份 | sweet=吃着甜甜的 | edible=这个我挺爱吃 | fattening=吃多了长胖
  own: 上面常有层焦糖 | 能加进奶茶 | 倒扣出来会晃 | 有种仓鼠叫这名
泡芙:
  is: dessert milk filling baked round foreign small sweet edible fattening
  brings: 奶油, 爆浆, 空心, 酥皮, 挤, 小姐, 法式, 一口, 面包店, 流, 甜, 好吃, 腻
  says: dessert=甜品店里常有 | milk=奶味挺重的 | filling=里面是有馅的 | baked=是烤出来的 | round=多半圆鼓鼓的 | foreign=是国外传来的 | small=两三口就一个 | sweet=吃着甜甜的 | edible=这个我挺爱吃 | fattening=吃多了长胖
  own: 咬一口会爆浆 | 里面是挤进去的 | 刚出炉是空心的 | 有种长条的叫闪电
牛奶:
  is: drink white protein breakfast healthy store milk liquid
  brings: 补钙, 长高, 伊利, 蒙牛, 睡前, 盒, 纯, 乳糖, 面包, 箱, 喝, 杯, 一口
  says: drink=是拿来喝的 | white=看着白白的 | protein=蛋白质挺多 | breakfast=早上常来一杯 | healthy=都说很有营养 | store=超市能买到 | milk=有股浓浓的乳香
  own: 据说喝了长个 | 有人喝了闹肚子 | 走亲戚常拎一箱 | 睡前热一杯好入睡
豆浆:
  is: drink bean white breakfast protein hot chinese liquid
  brings: 油条, 磨, 黄豆, 永和, 渣, 九阳, 加糖, 林俊杰, 煮, 早点, 喝, 杯, 一口
  says: drink=是拿来喝的 | bean=跟腐竹算一家 | white=看着白白的 | breakfast=早上常来一杯 | protein=蛋白质挺多 | hot=趁热喝最好 | chinese=中国人从小喝 | liquid=能倒进碗里
  own: 油条的搭档 | 现磨的有渣 | 没煮透不能喝 | 江浙有人喝咸的
酸奶:
  is: drink milk sour white store flavours healthy
  brings: 舔盖, 益生菌, 消化, 发酵, 安慕希, 稠, 冷藏, 水果捞, 吸管, 勺, 喝, 杯, 一口
  says: drink=可以拿来喝 | milk=有股浓浓的乳香 | sour=带点发酵的味道 | white=看着白白的 | store=超市能买到 | flavours=口味特别多 | healthy=都说对身体好
  own: 盖子要舔一下 | 据说助消化 | 稠的得用勺挖 | 水果捞少不了它
奶茶:
  is: drink sweet fattening takeout youth iced flavours liquid energize
  brings: 珍珠, 三分糖, 吸管, 蜜雪冰城, 喜茶, 秋天, 小料, 去冰, 续命, 芋泥, 喝, 杯, 一口
  says: drink=是拿来喝的 | sweet=喝着甜甜的 | fattening=喝多了长胖 | takeout=经常点它的外卖 | youth=年轻人特别爱 | iced=加冰更好喝 | flavours=口味特别多 | energize=喝了晚上睡不着
  own: 要选几分糖 | 秋天的第一杯 | 小料加多了像粥 | 最后几颗总吸不上来
咖啡:
  is: drink bitter energize brown office foreign fragrant liquid iced takeout
  brings: 拿铁, 美式, 星巴克, 瑞幸, 豆, 拉花, 速溶, 续命, 失眠, 磨, 喝, 杯, 一口
  says: drink=是拿来喝的 | bitter=喝着有点苦 | energize=困了就来点 | brown=颜色是褐色的 | office=上班的时候常喝 | foreign=是国外传来的 | fragrant=闻着特别香 | iced=加冰也好喝 | takeout=经常点它的外卖
  own: 打工人靠它续命 | 上面能拉花 | 有现磨的有速溶的 | 猫屎的反而贵
可乐:
  is: drink foam sweet black iced bottled fattening liquid
  brings: 百事, 快乐水, 打嗝, 鸡翅, 碳酸, 汽水, 无糖, 肥宅, 曼妥思, 喝, 杯, 一口, 可口
  says: drink=是拿来喝的 | foam=倒出来全是泡 | sweet=喝着甜甜的 | black=颜色挺深的 | iced=冰过才够爽 | bottled=一瓶一瓶卖 | fattening=喝多了长胖
  own: 红蓝两家打了多年 | 能拿来烧鸡翅 | 肥宅的最爱 | 感冒了拿它煮姜
雪碧:
  is: drink foam sweet clear iced bottled liquid
  brings: 透心凉, 柠檬, 绿瓶, 汽水, 碳酸, 打嗝, 七喜, 兑, 心飞扬, 气, 喝, 杯, 一口
  says: drink=是拿来喝的 | foam=倒出来全是泡 | sweet=喝着甜甜的 | clear=看着是透明的 | iced=冰过才够爽 | bottled=一瓶一瓶卖
  own: 瓶子是绿的 | 有人拿它兑红酒 | 广告说透心凉 | 带点柠檬味
果汁:
  is: drink sweet iced flavours bottled thirst liquid
  brings: 鲜榨, 橙, 汇源, 维生素, 浓缩, 吸管, 水果, 渣, 百分百, 美汁源, 喝, 杯, 一口
  says: drink=是拿来喝的 | sweet=喝着甜甜的 | iced=冰过更好喝 | flavours=口味特别多 | bottled=超市有瓶装的 | thirst=渴了来点正好
  own: 鲜榨的贵一些 | 不喝酒的拿它碰杯 | 包装爱标百分之百 | 有的喝前得摇一摇
矿泉水:
  is: drink clear thirst bottled mild cheap store liquid
  brings: 农夫山泉, 怡宝, 搬运工, 拧, 百岁山, 瓶盖, 依云, 箱, 天然, 喝, 杯, 一口, 两块
  says: drink=是拿来喝的 | clear=看着是透明的 | thirst=渴了先想到它 | bottled=一瓶一瓶卖 | mild=没什么味道 | cheap=花不了几个钱 | store=超市能买到
  own: 一般两块一瓶 | 景区里身价翻倍 | 开会每人面前摆一瓶 | 放一起就分不清谁的
绿茶:
  is: drink brewed green bitter energize chinese fragrant liquid
  brings: 龙井, 碧螺春, 清明, 叶, 心机, 杭州, 清香, 毛尖, 康师傅, 婊, 喝, 杯, 一口
  says: drink=是拿来喝的 | brewed=得用热水泡 | green=颜色青青的 | bitter=浓了有点苦 | energize=喝了能提神 | chinese=中国人喝得多 | fragrant=闻着很清香
  own: 也用来说人有心机 | 清明前的最贵 | 龙井就是这一类 | 用玻璃杯看叶子舒展
红茶:
  is: drink brewed energize fragrant hot liquid
  brings: 英国, 暖胃, 祁门, 发酵, 冰, 立顿, 金骏眉, 柠檬, 正山小种, 喝, 杯, 一口, 下午
  says: drink=是拿来喝的 | brewed=得用热水泡 | energize=喝了能提神 | fragrant=闻着挺香的 | hot=趁热喝最好
  own: 英国人下午爱喝 | 据说暖胃 | 金骏眉就是这一类 | 英文名里却说它黑
凉茶:
  is: drink bitter south brown chinese bottled liquid
  brings: 王老吉, 加多宝, 上火, 广东, 中药, 红罐, 清热, 火锅, 草药, 祛湿, 喝, 杯, 一口
  says: drink=是拿来喝的 | bitter=正宗的特别苦 | south=南方人喝得多 | brown=颜色是褐色的 | chinese=是咱们自己的东西 | bottled=超市有瓶装的
  own: 怕上火就喝 | 广东人的万能药 | 两家为红罐打过官司 | 其实是草药熬的
酸梅汤:
  is: drink sour sweet iced summer brown chinese liquid
  brings: 乌梅, 解腻, 火锅, 桂花, 山楂, 北京, 熬, 解暑, 开胃, 扎, 喝, 杯, 一口
  says: drink=是拿来喝的 | sour=喝着很开胃生津 | sweet=喝着甜甜的 | iced=冰过更好喝 | summer=天一热就想喝 | brown=颜色是褐色的 | chinese=是咱们自己的东西
  own: 吃火锅拿它解腻 | 用乌黑的果子熬的 | 上面常撒点桂花 | 有人去中药房抓料
啤酒:
  is: drink alcohol foam yellow iced bottled supper liquid
  brings: 青岛, 烧烤, 肚, 雪花, 扎, 麦芽, 吹瓶, 炸鸡, 德国, 精酿, 喝, 杯, 一口
  says: drink=是拿来喝的 | alcohol=喝多了会醉 | foam=倒出来全是泡 | yellow=颜色黄黄的 | iced=冰过才够爽 | bottled=一瓶一瓶卖 | supper=吃夜宵常点
  own: 喝多了长肚子 | 撸串的搭档 | 外号液体面包 | 青岛的最出名
白酒:
  is: drink alcohol clear chinese bottled gift smelly liquid
  brings: 茅台, 二锅头, 辣, 应酬, 五粮液, 高粱, 酱香, 敬, 两, 烈, 喝, 杯, 一口
  says: drink=是拿来喝的 | alcohol=喝多了会醉 | clear=看着是透明的 | chinese=是咱们自己的东西 | bottled=一瓶一瓶卖 | gift=常被拿来送礼 | smelly=闻着挺冲的
  own: 论两喝 | 一口下去烧喉咙 | 分酱香和浓香 | 度数高的能点着
红酒:
  is: drink alcohol foreign bottled elegant gift liquid
  brings: 葡萄, 高脚杯, 拉菲, 醒, 法国, 牛排, 年份, 木塞, 摇, 涩, 喝, 杯, 一口
  says: drink=是拿来喝的 | alcohol=喝多了会醉 | foreign=是国外传来的 | bottled=一瓶一瓶卖 | elegant=端着显得很优雅 | gift=常被拿来送礼
  own: 喝前要醒一醒 | 讲究年份 | 八二年的总喝不完 | 配牛排正合适
香槟:
  is: drink alcohol foam foreign bottled party pricey liquid
  brings: 庆祝, 喷, 塔, 法国, 半场, 开, 冠军, 气泡, 金色, 木塞, 喝, 杯, 一口
  says: drink=是拿来喝的 | alcohol=喝多了会醉 | foam=倒出来全是泡 | foreign=是国外传来的 | bottled=一瓶一瓶卖 | party=聚会庆祝时常见 | pricey=正宗的可不便宜
  own: 夺冠了拿来喷 | 别在半场就开 | 婚礼上杯子摞成塔 | 也是一种淡金色
鸡尾酒:
  is: drink alcohol colourful foreign iced youth liquid
  brings: 调, 酒吧, 莫吉托, 摇, 分层, 长岛冰茶, 微醺, 柠檬片, 锐澳, 血腥玛丽, 喝, 杯, 一口
  says: drink=是拿来喝的 | alcohol=喝多了会醉 | colourful=什么颜色都有 | foreign=是国外传来的 | iced=一般要加冰 | youth=年轻人特别爱
  own: 是摇出来的 | 名字都很花哨 | 杯口常插把小伞 | 莫吉托就是一种
李子:
  is: fruit pit sour ontree round summer raw sweet byweight edible
  brings: 桃, 脆, 青, 涩, 黑布林, 树下, 蜂糖, 姓, 甜, 新鲜, 维生素, 瓜田, 三华
  says: fruit=水果摊上常有 | pit=吃完要吐核 | sour=有的酸得倒牙 | ontree=是树上结的 | round=长得圆溜溜的 | summer=夏天吃得多 | raw=洗洗就能啃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 靠近皮的地方最酸 | 和一个大姓同字 | 西梅是它的亲戚 | 跟桃一起满天下
枇杷:
  is: fruit pit yellow ontree peel south raw sweet byweight edible
  brings: 止咳, 膏, 川贝, 润肺, 琵琶, 核大, 五月, 叶, 绒毛, 糖浆, 甜, 新鲜, 维生素
  says: fruit=水果店里能买到 | pit=吃完要吐核 | yellow=熟了黄黄的 | ontree=是树上结的 | peel=得剥了皮吃 | south=南方种得多 | raw=不用做熟就能吃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 熬成膏能止咳 | 和一种乐器同音 | 常跟川贝搭伙 | 古文里那棵亭亭如盖
木瓜:
  is: fruit tropical seeds orange peel raw sweet byweight edible
  brings: 牛奶, 炖, 黑籽, 青, 海南, 沙拉, 软糯, 勺, 甜, 新鲜, 维生素, 雪蛤, 诗经
  says: fruit=水果店里能买到 | tropical=热的地方才长 | seeds=籽得先掏掉 | orange=里面是橙红的 | peel=外皮一般不吃 | raw=切开就能吃 | sweet=熟透了很甜 | byweight=买的时候要过秤 | edible=这个我挺爱吃
  own: 常和牛奶一起炖 | 肚里一窝黑籽 | 传说能丰胸 | 泰国人拿青的拌沙拉
桑葚:
  is: fruit purple ontree tiny childhood raw sweet byweight edible
  brings: 染手, 蚕, 泡酒, 黑, 舌头, 摘, 干, 补肾, 初夏, 颗粒, 甜, 新鲜, 维生素
  says: fruit=也算一种水果 | purple=熟了紫得发黑 | ontree=从树上摘的 | tiny=个头特别小 | childhood=小时候常吃 | raw=洗洗就能吃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 吃完嘴和手都变色 | 叶子是蚕的口粮 | 像一串迷你葡萄 | 鲁迅的百草园里有
青椒:
  is: veg green stirfry crisp seeds homely market edible byweight field
  brings: 肉丝, 虎皮, 小新, 挑食, 炒蛋, 酿, 配菜, 灯笼, 地三鲜, 不辣, 菜, 炒, 做菜
  says: veg=是常吃的蔬菜 | green=看着绿油油的 | stirfry=炒着吃很下饭 | crisp=吃着挺脆的 | seeds=籽得先掏掉 | homely=家里经常做 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 蜡笔小新最讨厌 | 能做成虎皮的 | 肉丝的老搭档 | 大学年轻老师的外号
豆角:
  is: veg green long stirfry stewed homely market edible byweight field
  brings: 干煸, 焖面, 中毒, 筋, 掰, 酸, 茄子, 架, 山东, 菜, 炒, 做菜, 四季
  says: veg=是常吃的蔬菜 | green=看着绿油油的 | long=长得细细长长 | stirfry=炒着吃很下饭 | stewed=跟肉一起炖最香 | homely=家里经常做 | market=菜市场肯定有 | edible=我经常吃这个 | byweight=一般论斤买 | field=是地里种的
  own: 没做熟会中毒 | 要先撕掉两边的筋 | 拿来焖面特别香 | 山东人夏天吃到怕
丝瓜:
  is: veg green long peel summer market edible byweight field
  brings: 络, 刷碗, 蛋汤, 藤, 瓤, 清甜, 发黑, 架, 降火, 蒜蓉, 菜, 炒, 做菜
  says: veg=是常吃的蔬菜 | green=外皮是绿的 | long=是长条形的 | peel=得削了皮再做 | summer=夏天吃得多 | market=菜市场能买到 | edible=我经常吃这个 | byweight=一般论斤买 | field=乡下家家都种
  own: 老了能刷碗 | 常和鸡蛋做汤 | 藤能爬满院墙 | 一炒就软还爱发黑
金针菇:
  is: veg hotpot long white slippery market edible byweight
  brings: 明天见, 塞牙, 肥牛, 锡纸, 蒜蓉, 菌, 一把, 根, 细, 烤, 菜, 炒, 做菜
  says: veg=算是个素菜 | hotpot=涮火锅常点 | long=长得细细长长 | white=看着白白的 | slippery=吃着滑溜溜的 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=买的时候要过秤
  own: 外号明天见 | 常被肥牛卷着 | 特别容易塞牙 | 常用锡纸加蒜蓉烤
烧饼:
  is: edible flour baked breakfast fingerfood streetfood cheap
  brings: 芝麻, 武大郎, 炉, 酥, 掉渣, 夹肉, 黄桥, 缸, 椒盐, 油条, 吃, 香, 好吃
  says: edible=我经常吃这个 | flour=是面粉做的 | baked=是烤出来的 | breakfast=早上常吃这个 | fingerfood=能拿着边走边吃 | streetfood=路边小摊就有 | cheap=几块钱就够
  own: 表面沾满芝麻 | 贴在炉壁上做 | 配碗羊汤正好 | 德云社有人叫这名
春卷:
  is: edible fried filling crisp flour traditional
  brings: 荠菜, 豆沙, 皮, 炸, 立春, 越南, 老外, 包, 醋, 金条, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | fried=一般是炸的 | filling=里面包着馅 | crisp=外皮脆脆的 | flour=外皮是面做的 | traditional=老一辈传下来的
  own: 名字里有个季节 | 薄皮包好再下锅 | 一根根像小金条 | 越南的是透明的
肠粉:
  is: edible rice steamed breakfast south slippery white soft
  brings: 广东, 酱油, 加蛋, 抽屉, 早茶, 虾仁, 米浆, 刮, 潮汕, 薄, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | rice=是米做出来的 | steamed=是蒸出来的 | breakfast=早上常吃这个 | south=南方人吃得多 | slippery=吃着滑溜溜的 | white=看着白白的 | soft=吃着软软的
  own: 从抽屉里做出来 | 广东人的早上 | 最后要淋一勺酱油 | 听名字还以为是下水
八宝粥:
  is: edible sweet boiled store staple bowl
  brings: 腊八, 罐, 折叠勺, 红枣, 桂圆, 娃哈哈, 银鹭, 莲子, 熬, 探病, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | sweet=味道甜甜的 | boiled=得在锅里煮好久 | store=超市能买到 | staple=能对付一顿 | bowl=在家用碗盛
  own: 盖子里藏着折叠勺 | 里面料特别杂 | 看老人常拎一箱 | 罐里能翻到桂圆
黄焖鸡:
  is: edible meat dish takeout withrice stewed bones hot
  brings: 米饭, 砂锅, 香菇, 青椒, 汤汁, 连锁, 济南, 土豆, 快餐, 微辣, 吃, 香, 好吃
  says: edible=我经常吃这个 | meat=算是个荤菜 | dish=小馆子里能点 | takeout=经常点它的外卖 | withrice=特别下米饭 | stewed=得小火慢慢炖 | bones=边吃边吐骨头 | hot=端上来热腾腾的
  own: 和沙县拉面并称三巨头 | 用小砂锅端上来 | 里面有香菇和青椒 | 是从济南火起来的
水煮鱼:
  is: edible meat dish spicy oily withrice hot
  brings: 川菜, 豆芽, 花椒, 泼油, 盆, 片, 辣椒, 麻, 刺, 捞, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | meat=吃素的人不碰 | dish=饭馆里能点到 | spicy=吃得人直冒汗 | oily=油放得特别多 | withrice=特别下米饭 | hot=刚上桌特别烫
  own: 名字清淡其实全是油 | 底下垫着豆芽 | 得先捞掉一层花椒 | 吃的时候当心刺
麻辣香锅:
  is: edible dish spicy stirfry withrice takeout oily byweight
  brings: 自选, 干, 藕片, 午餐肉, 称重, 大盆, 微辣, 食堂, 花生, 米饭, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | dish=饭馆里能点到 | spicy=吃得人直冒汗 | stirfry=是炒出来的 | withrice=特别下米饭 | takeout=经常点它的外卖 | oily=油放得特别多 | byweight=按分量算钱
  own: 自己挑料一起炒 | 没有汤 | 加块方便面是灵魂 | 端上来是一个大盆
鸡翅:
  is: edible meat bones fingerfood dish protein
  brings: 可乐, 奥尔良, 烤, 炸, 中, 啃, 蜜汁, 划两刀, 肯德基, 一对, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | meat=吃素的人不碰 | bones=边吃边吐骨头 | fingerfood=直接上手啃 | dish=饭馆里能点到 | protein=蛋白质挺多
  own: 能用可乐来烧 | 中间那截最贵 | 奥尔良味的最常见 | 腌之前先划两刀
午餐肉:
  is: edible meat hotpot square salty store soft
  brings: 罐头, 梅林, 切片, 煎, 淀粉, 泡面, 铁盒, 拉环, 军粮, 三明治, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | meat=吃素的人不碰 | hotpot=涮火锅常点 | square=一块块方方的 | salty=吃着有点咸 | store=超市能买到 | soft=吃着软软的
  own: 从铁罐里倒出来 | 涮火锅常切一盘 | 以前是当军粮的 | 切片煎一煎最香
三文鱼:
  is: edible raw orange sea pricey dip protein
  brings: 刺身, 芥末, 日料, 挪威, 纹理, 寿司, 肥, 洄游, 熊, 冰, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | raw=可以直接生吃 | orange=肉是橙色的 | sea=是海里来的 | pricey=一点点就挺贵 | dip=蘸点料更好吃 | protein=蛋白质挺多
  own: 多半不做熟 | 切开有白色纹路 | 挪威来的最出名 | 常被虹鳟冒充
鱿鱼:
  is: edible sea chewy streetfood protein umami supper
  brings: 铁板, 炒, 须, 丝, 游戏, 开除, 圈, 烤, 花刀, 酱, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | sea=是海里来的 | chewy=挺有嚼劲的 | streetfood=小吃街上常有 | protein=蛋白质挺多 | umami=味道挺鲜的 | supper=当夜宵正好
  own: 被炒了就没工作 | 铁板上压得吱吱响 | 有部韩剧用它起名 | 切了花刀一烫就卷
海苔:
  is: edible snack green flat crisp sea salty packet
  brings: 紫菜, 波力, 寿司, 饭团, 薄, 受潮, 粘上颚, 拌饭, 夹心, 片, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | snack=嘴馋了来一点 | green=颜色是墨绿的 | flat=是扁扁的一片 | crisp=咬着脆脆的 | sea=原料长在咸水里 | salty=吃着有点咸 | packet=一袋一袋卖
  own: 薄得像纸 | 容易粘在上颚 | 包饭团少不了 | 常跟肉松搭伙
话梅:
  is: edible snack sour pit dry packet small salty
  brings: 生津, 口水, 晕车, 蜜饯, 含, 九制, 排骨, 糖, 皱, 孕妇, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | snack=嘴馋了来一点 | sour=酸得人皱眉 | pit=吃完要吐核 | dry=没什么水分 | packet=一袋一袋卖 | small=个头小小的 | salty=还带点咸味
  own: 一颗能含很久 | 皱巴巴的 | 晕车时来一颗 | 温黄酒会丢两颗
奶糖:
  is: edible snack sweet milk white sticky childhood kids
  brings: 大白兔, 糯米纸, 粘牙, 喜糖, 嚼, 金丝猴, 上海, 剥, 蛀牙, 旺仔, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | snack=嘴馋了来一个 | sweet=吃着甜甜的 | milk=有股浓浓的乳香 | white=看着白白的 | sticky=吃着有点粘牙 | childhood=小时候常吃 | kids=小孩特别爱吃
  own: 外面那层纸能吃 | 最有名的是只兔 | 婚礼小盒里常有它 | 包装两头拧着
绿豆糕:
  is: edible dessert sweet bean square soft small
  brings: 端午, 噎, 清热, 模具, 点心, 配茶, 冰, 花纹, 细腻, 掉渣, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | dessert=算是一样点心 | sweet=吃着甜甜的 | bean=原料是种杂粮 | square=一块块方方的 | soft=吃着绵绵软软 | small=两三口就一个
  own: 吃快了会噎 | 用模子压出花 | 有的地方端午吃 | 一捏就碎成沙
芝士:
  is: edible milk foreign yellow fattening protein
  brings: 奶酪, 拉丝, 披萨, 焗, 力量, 杰瑞, 片, 蛋糕, 洞, 汉堡, 吃, 香, 好吃
  says: edible=这个我挺爱吃 | milk=奶味挺重的 | foreign=是国外传来的 | yellow=多半是淡黄色 | fattening=热量高得吓人 | protein=蛋白质挺多
  own: 加热会拉丝 | 据说它就是力量 | 动画里老鼠最爱 | 老外拍照就喊它
带鱼:
  is: edible sea protein
  brings: 银色, 又长又扁, 红烧, 油炸, 海鱼
  says: edible=这个我挺爱吃 | sea=是海里来的 | protein=蛋白质挺多
  own: 浑身银光闪闪 | 一般切成段煎
扇贝:
  is: sea umami supper protein edible
  brings: 蒜蓉, 粉丝, 壳, 蒸
  says: sea=是海里来的 | umami=味道特别鲜 | supper=当夜宵正好 | protein=蛋白质挺多 | edible=这个我挺爱吃
  own: 常铺上蒜蓉粉丝 | 獐子岛的老跑路
杏:
  is: fruit pit ontree summer raw sweet byweight
  brings: 酸, 核, 酸甜, 黄色, 出墙
  says: fruit=水果摊上能买到 | pit=吃完要吐核 | ontree=是树上结的 | summer=初夏才吃得到 | raw=洗洗就能吃 | sweet=熟透了很甜 | byweight=一般论斤买
  own: 诗里一枝伸出了墙 | 核里的仁也有人要
无花果:
  is: fruit ontree raw sweet byweight edible
  brings: 不开花, 籽, 软, 果干
  says: fruit=跟桃子摆一个摊 | ontree=是树上结的 | raw=洗洗就能吃 | sweet=熟透了很甜 | byweight=一般论斤买 | edible=这个我挺爱吃
  own: 新疆人叫它糖包子 | 小时候有种同名的丝
香瓜:
  is: fruit seeds summer field raw sweet byweight
  brings: 香, 脆, 籽, 小个
  says: fruit=水果摊上常有 | seeds=里面一肚子籽 | summer=夏天吃得多 | field=是地里种的 | raw=洗洗就能啃 | sweet=挑得好就很甜 | byweight=一般论斤买
  own: 挑的时候闻闻屁股 | 一拳砸开甩甩就吃
菠萝蜜:
  is: fruit tropical yellow raw sweet byweight
  brings: 巨大, 黏手, 果肉, 核能煮
  says: fruit=水果店里能买到 | tropical=热的地方才长 | yellow=里面的肉是黄的 | raw=剥出来就能吃 | sweet=甜得有点齁 | byweight=买的时候要过秤
  own: 剥它手上得先抹油 | 核煮熟了像栗子
花菜:
  is: veg stirfry market edible byweight field
  brings: 白色, 干锅, 一朵朵
  says: veg=是素的，不是荤的 | stirfry=一般炒着吃 | market=早市上能买到 | edible=我经常吃这个 | byweight=买的时候要过秤 | field=是地里种的
  own: 做成干锅最好吃 | 有个绿色的亲戚
豌豆:
  is: veg green stirfry homely market edible byweight
  brings: 豆荚, 圆, 公主, 绿色, 射手
  says: veg=算是一种蔬菜 | green=看着绿油油的 | stirfry=炒菜常放它 | homely=家里经常做 | market=菜市场能买到 | edible=这个我挺爱吃 | byweight=一般论斤买
  own: 能硌得公主睡不着 | 游戏里靠它打僵尸
香菇:
  is: veg umami hotpot market edible byweight
  brings: 炖鸡, 泡发, 伞, 菌菇, 蓝瘦
  says: veg=算是个素菜 | umami=味道特别鲜 | hotpot=涮火锅常点 | market=菜市场能买到 | edible=我经常吃这个 | byweight=买的时候要过秤
  own: 顶上常划个十字 | 晒干了味更浓
杏仁:
  is: snack shell edible store
  brings: 苦, 露, 扁, 坚果
  says: snack=嘴馋了来一点 | shell=得去了壳吃 | edible=这个我挺爱吃 | store=超市能买到
  own: 分甜的和苦的 | 甄嬛传里有人吃它自尽
腰果:
  is: snack grains edible store curved
  brings: 弯, 肾形, 虾仁, 坚果
  says: snack=嘴馋了来一点 | grains=是一颗一颗的 | edible=这个我挺爱吃 | store=超市能买到 | curved=长得有点弯
  own: 常跟虾仁一起炒 | 越南带皮的很有名
孜然:
  is: seasoning fragrant kitchen edible store powder
  brings: 烧烤, 羊肉串, 撒, 新疆
  says: seasoning=拿来调味的 | fragrant=闻着特别香 | kitchen=我家厨房里有 | edible=菜里常吃到它 | store=超市能买到 | powder=常磨成粉用
  own: 一闻就想到烧烤摊 | 跟羊肉是绝配
蚝油:
  is: seasoning kitchen edible store
  brings: 鲜, 倒不出, 黏稠, 生菜
  says: seasoning=做菜放点提鲜 | kitchen=厨房里常备 | edible=菜里常吃到它 | store=超市能买到
  own: 倒不出来，一倒一坨 | 开了盖得放冰箱
黄油:
  is: milk yellow edible
  brings: 烘焙, 抹面包, 融化, 煎牛排
  says: milk=奶味挺重的 | yellow=颜色像小鸡崽 | edible=这个是能吃的
  own: 煎牛排先放一块 | 烤点心前得先软化
果酱:
  is: sweet sticky edible store
  brings: 抹面包, 草莓, 罐子, 甜
  says: sweet=吃着甜甜的 | sticky=沾手上黏黏的 | edible=这个我挺爱吃 | store=超市能买到
  own: 早上抹在吐司上 | 玻璃罐总拧不开
花卷:
  is: staple flour steamed white edible
  brings: 葱花, 拧, 一层层, 蒸
  says: staple=吃两个就顶饱 | flour=是面粉做的 | steamed=上锅蒸出来的 | white=看着白白胖胖 | edible=我经常吃这个
  own: 能一层层撕着吃 | 像馒头烫了个头
锅贴:
  is: staple filling flour edible
  brings: 底脆, 煎, 长条, 有馅
  says: staple=能当一顿饭 | filling=里面包着馅 | flour=外皮是面做的 | edible=这个我挺爱吃
  own: 底下那层焦壳最香 | 细长的，两头常不封口
元宵:
  is: staple sticky white edible
  brings: 滚出来, 正月十五, 糯米, 北方
  says: staple=吃几个就顶饱 | sticky=吃着黏黏的 | white=看着白白胖胖 | edible=这个我挺爱吃
  own: 是在笸箩里滚出来的 | 北方人正月十五吃
盖浇饭:
  is: edible staple
  brings: 菜盖在上面, 快餐, 汤汁, 食堂
  says: edible=我经常吃这个 | staple=一份就能吃饱
  own: 菜直接扣在上面 | 一个盘子连汤带菜
热狗:
  is: staple fingerfood foreign edible
  brings: 香肠, 长面包, 芥末酱, 美式
  says: staple=能对付一顿 | fingerfood=能拿着边走边吃 | foreign=是国外传来的 | edible=这个我挺爱吃
  own: 要挤一道黄芥末酱 | 有个说唱歌手叫这名
曲奇:
  is: snack crisp packet flavours edible store
  brings: 黄油, 铁盒, 酥, 烤
  says: snack=嘴馋了来一点 | crisp=咬着酥酥脆脆 | packet=有袋装的卖 | flavours=口味特别多 | edible=这个我挺爱吃 | store=超市能买到
  own: 铁盒最后都装了针线 | 黄油放得特别多
冰棍:
  is: dessert cold summer flavours sweet edible
  brings: 木棍, 夏天, 舔, 老式
  says: dessert=饭后想来一个 | cold=吃着凉凉的 | summer=天一热就想吃 | flavours=口味特别多 | sweet=吃着甜甜的 | edible=这个我挺爱吃
  own: 以前盖着棉被卖 | 舌头可能被粘住
汽水:
  is: drink foam sweet iced bottled liquid
  brings: 气泡, 玻璃瓶, 打嗝, 橘子味
  says: drink=是拿来喝的 | foam=倒出来全是泡 | sweet=喝着甜甜的 | iced=冰过才够爽 | bottled=一瓶一瓶卖
  own: 以前喝完要退瓶 | 橘子味的最怀旧
米酒:
  is: drink alcohol liquid sweet
  brings: 醪糟, 糯米, 甜, 自酿
  says: drink=是拿来喝的 | alcohol=喝多了也会醉 | liquid=能倒进碗里 | sweet=喝着甜甜的
  own: 煮小圆子常放它 | 自己做得捂上两天
