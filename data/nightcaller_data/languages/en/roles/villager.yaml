words: [vanilla villager, vanilla townie, vanilla town, villager, villy, villie, villa, vill, vil, townie,
        townsperson, townsfolk, vanilla, vt, civilian, civ, citizen, peasant, bystander]
in_boards: [town, townspeople]
well_known: true
spoken: villager
claimed: a villager
for_model: You have only your voice and vote.
explained: A villager has no night power, just a voice and a vote. The job is to spot who's lying and vote them out.
