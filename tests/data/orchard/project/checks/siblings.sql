select * from {{ ref('plums') }}, {{ ref('crates') }}
