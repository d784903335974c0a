role-mayor = Mayor
role-mayor-does = During a discussion you may show your card, under My seat. From then on your vote counts 2 in exiles and their runoffs, or 2.5 as sheriff.
