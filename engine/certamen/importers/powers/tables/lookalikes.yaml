# A power with the name of one in the library is not that one, if its name or text says this.
grant-puissance: ^(?!grant puissance(\.| in \x28| in (combat|battle|war|brawl|bow|\w+ weapon)))\w+
ghost-touch: combat (scores|totals|statistics) (listed|given)
incorporeal: (incorporeal|intangible|solid) (when|whenever) (it|he|she) (wishes|chooses|desires|wants)
