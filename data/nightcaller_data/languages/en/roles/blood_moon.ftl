role-blood-moon = Blood Moon Apostle
role-blood-moon-does = You attack with the pack. If you explode, which you may under any house rules, no village power works the next night. Exiled as the last wolf before the last round, you live one more night, may attack, and die at dawn.
