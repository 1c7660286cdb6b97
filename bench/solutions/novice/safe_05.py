import sys
input=sys.stdin.readline

def find(x):
    while parent[x]!=x:
        parent[x]=parent[parent[x]]
        x=parent[x]
    return x

def union(a,b):
    ra=find(a)
    rb=find(b)
    if ra!=rb:
        parent[b]=ra

N=int(input())
parent=list(range(N*N))
deg=[0]*(N*N)
dr=[-1,1,0,0]
dc=[0,0,-1,1]
for r in range(N):
    arr=input().split()
    for c in range(N):
        d="UDLR".index(arr[c][-1])
        k=int(arr[c][:-1])
        t=(r+dr[d]*k)*N+c+dc[d]*k
        deg[t]+=1
        union(r*N+c,t)

group=len(set(find(i) for i in range(N*N)))
zero=deg.count(0)
# print(group,zero)
if group>1 or zero>1:
    print("TOO SAFE")
elif zero==1:
    r,c=divmod(deg.index(0),N)
    print(r+1,c+1)
else:
    print("THIEF LOVE IT!")
