role-undercover = Undercover
role-undercover-does = Your word is slightly different, and nobody tells you so. Notice in time, and blend in.
undercover-side-undercover = Undercover
