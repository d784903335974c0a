words: [vig, vigi]
spoken: vigilante
claimed: the vigilante
for_model: You may shoot one seat each night. If it is a village seat, you die too.
explained: The vigilante can shoot someone each night. If he hits a good player, he dies too.
