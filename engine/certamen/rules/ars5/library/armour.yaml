none: {protection: 0}
partial-quilted: {protection: 1, load: 2}
partial-fur: {protection: 1, load: 2}
partial-heavy-leather: {protection: 2, load: 3}
partial-metal-reinforced-leather: {protection: 2, load: 2}
full-metal-reinforced-leather: {protection: 4, load: 4}
partial-leather-scale: {protection: 3, load: 3}
full-leather-scale: {protection: 5, load: 5}
partial-metal-scale: {protection: 4, load: 4}
full-metal-scale: {protection: 7, load: 7}
partial-chain-mail: {protection: 6, load: 4}
full-chain-mail: {protection: 9, load: 6}
