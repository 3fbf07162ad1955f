select * from {{ ref('crates') }}, {{ ref('varieties') }}
