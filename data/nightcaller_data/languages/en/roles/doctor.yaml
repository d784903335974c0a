words: [doc, medic, healer]
also_means: [guard, bodyguard]
spoken: doctor
claimed: the doctor
for_model: You protect one other seat each night from attack, stab and bullet. You may repeat.
explained: The doctor protects one other player each night from the wolves, a stab or a bullet. He can pick the same one again, but can't stop poison.
