# name: the colours of the ground, the skin and the hair, then parts from art/face-parts.yaml
沈墨: slate light black parted glasses level
顾言舟: amber fair chestnut parted eyes smirk bow_tie
林知夏: teal fair black long lashes level
韩叔: sky tan grey fedora moustache sleepy level
铁柱: leaf tan black helmet eyes stern grin
辣姐: coral light chestnut curls earrings lashes stern lips
霍岩: slate tan black cap eyes stern level
雷子: amber tan black spikes headband eyes smirk
苏暖: rose fair chestnut long flower happy smile
福伯: leaf light white bald moustache happy smile
桂圆: amber light black bob lashes blush grin
温晴: sky fair black bun lashes smile
皮蛋: lilac light black crop wink grin
唐果果: rose fair violet buns lashes lips
胖虎: coral tan black fringe sleepy blush level
瓜叔: teal light grey bald beard shades smirk
糯米: lilac fair black bob glasses blush small
许悠悠: leaf fair chestnut plaits eyes worried small
豆芽: teal light chestnut spikes eyes worried level
阿芷: slate fair black buns lashes blush small
柚子: amber fair ginger ponytail headphones lashes grin
阿凯: sky light black fringe headphones happy smile
椰椰: coral light blond bun earrings wink smile
咸鱼: lilac light black beanie sleepy small
