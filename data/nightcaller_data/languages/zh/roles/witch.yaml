words: [女巫, 巫女, 女武, 女污, 药牌]
in_talk: ['(?<=[我是跳])巫(?![师婆术])']
in_boards: [女, 巫]
explained:
  self_save=first_night: 女巫有一瓶解药一瓶毒药，一晚最多用一瓶，解药还在时能看到刀口。这局女巫只有首夜能自救。
  self_save=always: 女巫有一瓶解药一瓶毒药，一晚最多用一瓶，解药还在时能看到刀口。这局女巫哪一晚都能自救。
  self_save=never: 女巫有一瓶解药一瓶毒药，一晚最多用一瓶，解药还在时能看到刀口。这局女巫不能自救。
questions:
- about: 自救|救自己
  answer:
    self_save=first_night: 这局女巫只有首夜能自救。
    self_save=always: 这局女巫哪一晚都能自救。
    self_save=never: 这局女巫不能自救。
- about: 同时|两瓶|一起用|同一晚|几瓶|双药
  answer: 女巫整局就一瓶解药一瓶毒药，一晚只能用一瓶。
- about: 知道|看[到得见]|刀口
  answer: 解药还在的时候女巫能看到刀口，解药用了就看不到了。
