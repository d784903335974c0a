role-civilian = Civilian
role-civilian-does = You have the word that most players have. Find those who do not.
undercover-side-civilians = Civilians
