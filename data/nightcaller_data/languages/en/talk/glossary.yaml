# Jargon of any game: a term's forms, in lower case, and what an AI seat says that it means.
sus | suss: Sus is short for suspicious.
afk: AFK is away from keyboard.
brb: BRB is be right back.
gg: GG is good game, said at the end.
ngl: NGL is not gonna lie.
tbh: TBH is to be honest.
imo | imho: IMO is in my opinion.
rn: RN is right now.
idk: IDK is I don't know.
runoff | pk: A runoff is a second vote between the players who tied.
abstain | abstaining: To abstain is to vote for nobody.
wagon | bandwagon: A wagon is a pile of votes building up on one player.
sheep | sheeping: Sheeping is following someone else's vote without a reason of your own.
tunnel | tunneling | tunnelling: Tunnelling is fixating on one suspect and ignoring everything else.
read: A read is your opinion of which side someone is on.
lurk | lurker | lurking: A lurker stays quiet to avoid attention.
omgus: OMGUS is voting for someone only because they voted for you.
hammer: The hammer is the vote that settles who goes out.
scapegoat: A scapegoat is an innocent player who's made to take the blame.
vouch | vouching: To vouch for someone is to say that you believe they're good.
parity: Parity is when the hidden side has as many players as the rest.
split vote | split the vote | splitting: Splitting is scattering our votes, which lets a small group decide who goes.
meta: Meta is judging someone by how they've played in other games.
slip: A slip is accidentally saying something that shows your side.
