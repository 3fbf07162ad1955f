select * from {{ ref('plums') }}
