role-witch = 女巫
role-witch-does = 有一瓶解药和一瓶毒药，一晚最多用一瓶。解药还在时能看到刀口。
role-witch-house-rule = { $self_save ->
    [always] 本局可以自救。
    [never] 本局不能自救。
   *[first_night] 本局仅首夜可以自救。
}
