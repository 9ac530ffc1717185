hide: {protection: 1}
leather: {protection: 2}
mail: {protection: 4}
plate: {protection: 6, heavy: yes}
