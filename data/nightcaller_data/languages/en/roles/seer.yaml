words: [seer, cop, prophet, oracle, fortune teller, detective, yyj, 🔮]
spoken: seer
claimed: the seer
for_model: You check one seat each night. Your results help only once you report them.
