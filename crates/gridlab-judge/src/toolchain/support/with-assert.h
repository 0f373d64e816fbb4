// Goes before GCC's <bits/stdc++.h>, which no longer brings in `assert`.
#include <cassert>
#include_next <bits/stdc++.h>
