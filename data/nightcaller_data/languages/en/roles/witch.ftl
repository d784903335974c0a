role-witch = Witch
role-witch-does = You have one antidote and one poison, and may use one of them a night. While you have the antidote, you are told who was attacked.
role-witch-house-rule = { $self_save ->
    [always] You may heal yourself.
    [never] You may not heal yourself.
   *[first_night] You may heal yourself on the first night only.
}
