words: [共有者, 共济会]
in_boards: [共济]
explained: 共济会员是平民，互相认识，但不能私聊。
questions:
- about: 私聊|商量|聊
  answer: 共济会员互相认识，但不能私聊。
