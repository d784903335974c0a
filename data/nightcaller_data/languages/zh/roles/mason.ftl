role-mason = 共济会员
role-mason-does = 你是平民，和其他共济会员互相认识，但不能私聊。
